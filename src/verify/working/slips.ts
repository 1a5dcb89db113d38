/**
 * Spoils one named quantity of a worked solution, in each of the ways that a slip of the pen could. Every step meets
 * every slip, so this covers mistakes that nobody has listed.
 */
import type { Fields } from "../../core/shape.js";
import type { Quantity, Sheet, Working } from "../../core/working.js";

export interface Slip {
  /** The quantity that is spoilt. */
  readonly step: string;
  /** "the prior is taken as 1" */
  readonly name: string;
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

/** A spoilt solution need not end. */
const MOST_STEPS = 20_000;

function mapped(value: Quantity, change: (number: number) => number): Quantity {
  return typeof value === "object" ? value.map((item) => mapped(item, change)) : change(value as number);
}

function added(a: Quantity, b: Quantity): Quantity {
  return typeof a === "object" ? a.map((item, i) => added(item, (b as Quantity[])[i])) : (a as number) + (b as number);
}

function fits(a: Quantity, b: Quantity | undefined): b is Quantity {
  if (typeof a !== "object" || typeof b !== "object") return typeof a === typeof b;
  return a.length === b.length && a.every((item, i) => fits(item, b[i]));
}

/** The likeliest first, since several slips often give the same answers. */
const NUMBER_SLIPS: Readonly<Record<string, (value: number) => number>> = {
  "has the wrong sign": (value) => -value,
  "is taken as 0": () => 0,
  "is taken as 1": () => 1,
  "is 1 too small": (value) => value - 1,
  "is 1 too large": (value) => value + 1,
  "is halved": (value) => value / 2,
  "is doubled": (value) => value * 2,
  "is replaced by its square root": Math.sqrt,
  "is squared": (value) => value * value,
  "loses its sign": Math.abs,
  "is replaced by 1 minus itself": (value) => 1 - value,
  "is replaced by its reciprocal": (value) => 1 / value,
  "is replaced by its exponential": Math.exp,
  "is replaced by its logarithm": Math.log,
  "is rounded down": Math.floor,
  "is rounded up": Math.ceil,
  "is rounded to a whole number": Math.round,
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
  "NAME are taken in reverse": (items) => items.toReversed(),
};

/** Sizes that a quantity may be multiplied or divided by, such as "the number of rows". */
export type Counts = Readonly<Record<string, (input: Fields) => number>>;

function spoilsOf(name: string, seen: ReadonlyMap<string, Quantity>, counts: Counts): [string, Spoil][] {
  const example = seen.get(name) as Quantity;
  if (typeof example === "boolean") return Object.entries(TRUTH_SLIPS);
  const others = [...seen].filter(([other, value]) => other !== name && typeof value === typeof example);
  return [
    ...Object.entries(NUMBER_SLIPS).map(([how, change]): [string, Spoil] => [how, (value) => mapped(value, change)]),
    ...others.map(([other]): [string, Spoil] => [
      `is replaced by ${other}`,
      (value, { latest }) => (fits(value, latest.get(other)) ? (latest.get(other) as Quantity) : value),
    ]),
    ...Object.entries(counts).flatMap(([count, of]): [string, Spoil][] => [
      [`is multiplied by ${count}`, (value, { input }) => mapped(value, (number) => number * of(input))],
      [`is divided by ${count}`, (value, { input }) => mapped(value, (number) => number / of(input))],
      [`is replaced by ${count}`, (value, { input }) => mapped(value, () => of(input))],
    ]),
    ...Object.entries(STALE_SLIPS),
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
  const [quantities, lists] = [new Map<string, Quantity>(), new Set<string>()];
  for (const [input, sheet] of examples) {
    const step: Sheet["step"] = (name, value) => {
      quantities.set(name, value);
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
        work: withSpoiltStep(
          working,
          "",
          (value) => value,
          (name, items) => (name === step ? change(items) : items),
        ),
      })),
    ),
    ...[...quantities.keys()].flatMap((step) =>
      spoilsOf(step, quantities, counts).map(([how, spoil]) => ({
        step,
        name: `${step} ${how}`,
        work: withSpoiltStep(working, step, spoil),
      })),
    ),
  ];
}
