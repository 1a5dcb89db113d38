/**
 * Spoils one named quantity of a worked solution, in each of the ways that a slip of the pen could. Every step meets
 * every slip, so this covers mistakes that nobody has listed.
 */
import type { Fields } from "../../core/shape.js";
import type { Quantity, Sheet, Working } from "../../core/working.js";
import { leavesOf } from "../answers/values.js";

export interface Slip {
  /** The quantity that is spoilt. */
  readonly step: string;
  /** "the prior is taken as 1" */
  readonly name: string;
  /** From 0 for the commonest kinds of slip. */
  readonly oddity: number;
  /** Throws where the spoilt solution has no answer. */
  work(input: Fields, sheet: Sheet): Fields;
}

/** What a run of the solution has seen so far. */
interface History {
  readonly input: Fields;
  /** The step's own first and latest values, as they were passed on. */
  readonly first?: Quantity;
  readonly before?: Quantity;
  readonly latest: ReadonlyMap<string, Quantity>;
}

type Spoil = (value: Quantity, history: History) => Quantity;

/** That of the slips in `RARER_SLIPS`. */
export const MOST_ODDITY = 4;

/** A spoilt solution need not end. */
const MOST_STEPS = 20_000;

function mapped(value: Quantity, change: (number: number) => number): Quantity {
  return typeof value === "object" ? value.map((item) => mapped(item, change)) : change(value as number);
}

function finite(value: Quantity): Quantity {
  if (leavesOf(value).every(Number.isFinite)) return value;
  throw new RangeError("the slip gives no number");
}

function added(a: Quantity, b: Quantity): Quantity {
  return typeof a === "object" ? a.map((item, i) => added(item, (b as Quantity[])[i])) : (a as number) + (b as number);
}

function fits(a: Quantity, b: Quantity | undefined): b is Quantity {
  if (typeof a !== "object" || typeof b !== "object") return typeof a === typeof b;
  return a.length === b.length && a.every((item, i) => fits(item, b[i]));
}

const COMMON_SLIPS: Readonly<Record<string, (value: number) => number>> = {
  "has the wrong sign": (value) => -value,
  "is taken as 0": () => 0,
  "is taken as 1": () => 1,
  "is 1 too small": (value) => value - 1,
  "is 1 too large": (value) => value + 1,
  "is halved": (value) => value / 2,
  "is doubled": (value) => value * 2,
  "is squared": (value) => value * value,
  "loses its sign": Math.abs,
};

/** A number that sorts as the text of `value` does. */
function inTextOrder(value: number): number {
  return [...String(value).slice(0, 12)].reduceRight(
    (rest, mark) => ("-.0123456789e".indexOf(mark) + 2 + rest) / 16,
    0,
  );
}

const RARER_SLIPS: Readonly<Record<string, (value: number) => number>> = {
  "is replaced by 1 minus itself": (value) => 1 - value,
  "is replaced by its reciprocal": (value) => 1 / value,
  "is replaced by its exponential": Math.exp,
  "is replaced by its logarithm": Math.log,
  "is rounded down": Math.floor,
  "is rounded up": Math.ceil,
  "is rounded to a whole number": Math.round,
  "is cut to a whole number": Math.trunc,
  "is replaced by its sign": Math.sign,
  "counts as 0 where it is negative": (value) => Math.max(0, value),
  "counts as 1 where it is above 1": (value) => Math.min(1, value),
};

const TRUTH_SLIPS: Readonly<Record<string, Spoil>> = {
  "comes out the wrong way round": (value) => !value,
  "always holds": () => true,
  "never holds": () => false,
};

const STALE_SLIPS: Readonly<Record<string, Spoil>> = {
  "keeps its first value, and is never worked out again": (value, { first }) => (fits(value, first) ? first : value),
  "is added to its value from the time before": (value, { before }) =>
    fits(value, before) ? added(value, before) : value,
};

const LIST_SLIPS: Readonly<Record<string, <Item>(items: readonly Item[]) => readonly Item[]>> = {
  "the last of NAME is left out": (items) => items.slice(0, -1),
  "the first of NAME is left out": (items) => items.slice(1),
  "only the first of NAME counts": (items) => items.slice(0, 1),
  "only the last of NAME counts": (items) => items.slice(-1),
  "only the first two of NAME count": (items) => items.slice(0, 2),
  "NAME are taken in reverse": (items) => items.toReversed(),
};

/** Sizes that a quantity may be multiplied or divided by, such as "the number of rows". */
export type Counts = Readonly<Record<string, (input: Fields) => number>>;

interface Seen {
  readonly example: Quantity;
  /** Whether it was always one whole number. Nobody takes the root of a count, but a few counts can be fitted by one. */
  isCount: boolean;
  /** The steps that were at hand with a value of the same shape, and so could be used by mistake. */
  readonly lookalikes: Set<string>;
}

/** In groups, the likeliest first, since several slips often give the same answers. */
function spoilsOf({ example, lookalikes, isCount }: Seen, counts: Counts): [string, Spoil][][] {
  if (typeof example === "boolean") return [Object.entries(TRUTH_SLIPS)];
  const onEach = (slips: typeof COMMON_SLIPS): [string, Spoil][] =>
    Object.entries(slips).map(([how, change]) => [how, (value) => mapped(value, change)]);
  return [
    onEach({ ...COMMON_SLIPS, ...(!isCount && { "is replaced by its square root": Math.sqrt }) }),
    [...lookalikes].map((other) => [
      `is replaced by ${other}`,
      (value, { latest }) => (fits(value, latest.get(other)) ? (latest.get(other) as Quantity) : value),
    ]),
    [...Object.entries(STALE_SLIPS), ...onEach({ "is compared as text, so that 10 comes before 2": inTextOrder })],
    Object.entries(counts).flatMap(([count, of]): [string, Spoil][] => [
      [`is replaced by ${count}`, (value, { input }) => mapped(value, () => of(input))],
      [`is multiplied by ${count}`, (value, { input }) => mapped(value, (number) => number * of(input))],
      [`is divided by ${count}`, (value, { input }) => mapped(value, (number) => number / of(input))],
    ]),
    // A logarithm of 0, say, spoils the answer in a way that has nothing to do with logarithms.
    onEach(isCount ? {} : RARER_SLIPS).map(([how, spoil]) => [how, (value, history) => finite(spoil(value, history))]),
  ];
}

function withSpoiltStep({ work }: Working, step: string, spoil: Spoil, each?: Sheet["each"]): Slip["work"] {
  return (input, sheet) => {
    const latest = new Map<string, Quantity>();
    let [first, steps]: [Quantity | undefined, number] = [undefined, 0];
    function pass(name: string, value: Quantity): never {
      if (++steps > MOST_STEPS) throw new RangeError("the spoilt solution does not end");
      const passed = name === step ? spoil(value, { input, first, before: latest.get(name), latest }) : value;
      if (name === step) first ??= passed;
      latest.set(name, passed);
      return passed as never;
    }
    return work(input, { ...sheet, step: pass, each: each ?? sheet.each });
  };
}

/** Every slip in every step that the solution takes on one of these inputs. */
export function slipsOf(working: Working, examples: readonly (readonly [Fields, Sheet])[], counts: Counts): Slip[] {
  const [quantities, lists] = [new Map<string, Seen>(), new Set<string>()];
  for (const [input, sheet] of examples) {
    const latest = new Map<string, Quantity>();
    const times = new Map<string, number>();
    const step: Sheet["step"] = (name, value) => {
      const seen = quantities.getOrInsert(name, { example: value, isCount: true, lookalikes: new Set() });
      seen.isCount &&= value === Math.round(value as number);
      times.set(name, (times.get(name) ?? 0) + 1);
      const isEarly = (times.get(name) as number) <= 3;
      for (const [other, last] of isEarly ? latest : [])
        if (other !== name && fits(value, last)) seen.lookalikes.add(other);
      latest.set(name, value);
      return value as never;
    };
    const each: Sheet["each"] = (name, items) => {
      lists.add(name);
      return items;
    };
    try {
      working.work(input, { ...sheet, step, each });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return [
    ...[...lists].flatMap((step) =>
      Object.entries(LIST_SLIPS).map(([how, change]) => ({
        step,
        name: how.replace("NAME", step),
        oddity: 0,
        work: withSpoiltStep(
          working,
          "",
          (value) => value,
          (name, items) => (name === step ? change(items) : items),
        ),
      })),
    ),
    ...[...quantities].flatMap(([step, seen]) =>
      spoilsOf(seen, counts).flatMap((spoils, oddity) =>
        spoils.map(([how, spoil]) => ({
          step,
          oddity,
          name: `${step} ${how}`,
          work: withSpoiltStep(working, step, spoil),
        })),
      ),
    ),
  ];
}

/** How many numbers the solution passes on, which is a fair measure of what each slip costs to try. */
export function effortOf({ work }: Working, input: Fields, sheet: Sheet): number {
  let effort = 0;
  const step: Sheet["step"] = (_, value) => {
    effort += leavesOf(value).length;
    return value as never;
  };
  try {
    work(input, { ...sheet, step });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return Number.POSITIVE_INFINITY;
  }
  return effort;
}
