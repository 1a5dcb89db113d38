/** What sets the failing inputs apart from the passing ones. */
import { measure } from "../../core/axes.js";
import type { Contract } from "../../core/contract.js";
import { type Fields, type ObjectShape, valuesOf } from "../../core/shape.js";
import { show } from "../../core/show.js";

export interface Condition {
  /** Completes "it fails only ...". */
  readonly phrase: string;
  holds(input: Fields): boolean;
  /** The share of the inputs that meet it which fail. */
  readonly share: number;
}

/** A condition is reported only where chance would seldom draw it. */
const MOST_CHANCE = 1e-4;
/** That a failure needs a few rows is no news. */
const LEAST_ROWS_WORTH_NOTING = 8;

type Trait = readonly [phrase: string, holds: (input: Fields) => boolean];

function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items.map(String)).size < items.length;
}

function dataTraits(shape: ObjectShape): Trait[] {
  const labels = (input: Fields): unknown[] => valuesOf(shape, input, "label");
  const classes = (input: Fields): unknown[][] => [...Map.groupBy(labels(input), (label) => label).values()];
  const rows = ({ x }: Fields): unknown[][] => (Array.isArray(x) && Array.isArray(x[0]) ? x : []);
  const columns = (input: Fields): unknown[][] =>
    (rows(input)[0] ?? []).map((_, j) => rows(input).map((row) => row[j]));
  return [
    ["with string labels", (input) => typeof labels(input)[0] === "string"],
    ["with negative labels", (input) => labels(input).some((label) => typeof label === "number" && label < 0)],
    ["when there is one class", (input) => classes(input).length === 1],
    ["when there are more than two classes", (input) => classes(input).length > 2],
    ["when a class has one row", (input) => classes(input).some(({ length }) => length === 1)],
    ["when a feature is the same in every row", (input) => columns(input).some((column) => new Set(column).size === 1)],
    ["when two rows of x are the same", (input) => hasRepeats(rows(input))],
    ["when two features are the same", (input) => hasRepeats(columns(input))],
    ["when there are no more rows than features", (input) => rows(input).length <= (rows(input)[0]?.length ?? -1)],
  ];
}

function settingTraits(shape: ObjectShape, example: Fields): Trait[] {
  const rowsOf = (input: Fields): number => measure(shape, input).axes.get("rows")?.length ?? Number.NaN;
  return Object.entries(example).flatMap(([name, value]): Trait[] => {
    const { kind } = shape.fields[name];
    const given: Trait[] = shape.optional.includes(name) ? [[`when ${name} is given`, (input) => name in input]] : [];
    const isNegative = (input: Fields): boolean =>
      valuesOf<number>(shape.fields[name], input[name], "real").some((one) => one < 0);
    if (typeof value === "object") return [...given, [`when ${name} holds a negative number`, isNegative]];
    const equal: Trait = [`when ${name} is ${show(value)}`, (input) => input[name] === value];
    if (kind !== "integer") return [equal, ...given];
    return [
      ...given,
      ...((value as number) <= 2 ? [equal] : []),
      [`when ${name} is above 1`, (input) => (input[name] as number) > 1],
      [`when ${name} equals the number of rows`, (input) => input[name] === rowsOf(input)],
      [`when the number of rows is no multiple of ${name}`, (input) => rowsOf(input) % (input[name] as number) > 0],
    ];
  });
}

function sizeTraits(shape: ObjectShape, failing: readonly Fields[]): Trait[] {
  return [...measure(shape, failing[0]).axes.keys()].flatMap((axis): Trait[] => {
    const length = (input: Fields): number => measure(shape, input).axes.get(axis)?.length ?? 0;
    const [least, most] = [Math.min(...failing.map(length)), Math.max(...failing.map(length))];
    const isNews = axis !== "rows" || least >= LEAST_ROWS_WORTH_NOTING;
    return [
      [`when the number of ${axis} is ${least} or more`, (input) => isNews && length(input) >= least],
      [`when the number of ${axis} is ${most} or less`, (input) => length(input) <= most],
      [`when the number of ${axis} is odd`, (input) => length(input) % 2 === 1],
      [`when the number of ${axis} is even`, (input) => length(input) % 2 === 0],
    ];
  });
}

/** The chance that the failures would all fall among `sharing` of the inputs, if they fell at random. */
function chanceOf(failures: number, sharing: number, inputs: number): number {
  let chance = 1;
  for (let i = 0; i < failures; i++) chance *= (sharing - i) / (inputs - i);
  return chance;
}

export function conditionOf(
  { inputShape }: Contract,
  failing: readonly Fields[],
  passing: readonly Fields[],
): Condition | undefined {
  const traits = [
    ...settingTraits(inputShape, failing[0]),
    ...dataTraits(inputShape),
    ...sizeTraits(inputShape, failing),
  ];
  const [best] = traits
    .filter(([, holds]) => failing.every(holds))
    .map(([phrase, holds]) => {
      const sharing = failing.length + passing.filter(holds).length;
      const chance = chanceOf(failing.length, sharing, failing.length + passing.length);
      return { phrase, holds, chance, share: failing.length / sharing };
    })
    .filter(({ chance }) => chance < MOST_CHANCE)
    .sort((a, b) => a.chance - b.chance);
  return best;
}
