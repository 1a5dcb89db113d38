/**
 * The closed set of comparisons that golden files use, and that the oracle's judges are built from.
 * spec/guide/goldens.md describes them for readers in other languages.
 */
import { z } from "zod";
import type { Label } from "./fields.js";
import { type Fields, type Path, pathText } from "./shape.js";
import { roughly, show } from "./show.js";
import { allOf, fail, PASS, type Verdict } from "./verdict.js";

const scalar = z.union([z.string(), z.number()]);
const step = z.union([
  z.string().describe('A field name, or "length" for the length of a list.'),
  z.int(),
  z.object({ positionOf: scalar, in: z.string() }).describe("The position of a label in another output field."),
  z.object({ valueIn: z.string(), at: z.int() }).describe("The value of another output field at one position."),
]);
const path = z.array(step).min(1).readonly();
const oneOrList = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item).readonly()]);

export const comparisonSchema = z.discriminatedUnion("compare", [
  z.object({
    compare: z.literal("near"),
    path,
    value: oneOrList(z.number()).describe("The true value, correctly rounded."),
    exact: oneOrList(z.string()).optional().describe("The true value as a fraction, or to 30 digits after a ~."),
    tolerance: oneOrList(z.number()).describe("The largest absolute error."),
  }),
  z.object({ compare: z.literal("oneOf"), path, values: z.array(z.union([scalar, z.null()])).readonly() }),
  z.object({ compare: z.literal("samePartition"), path, value: z.array(scalar).readonly() }),
  z.object({ compare: z.literal("sameMembers"), path, value: z.array(scalar).readonly() }),
]);

export type Comparison = z.output<typeof comparisonSchema>;
export type Step = z.output<typeof step>;
type Near = Extract<Comparison, { compare: "near" }>;

const MOST_DIGITS = 16;

function resolve(steps: readonly Step[], output: Fields): Path {
  return steps.map((one) => {
    if (typeof one !== "object") return one;
    if ("positionOf" in one) return (output[one.in] as Label[] | undefined)?.indexOf(one.positionOf) ?? -1;
    return (output[one.valueIn] as number[])[one.at];
  });
}

/** Numbers the groups of a partition in order of first appearance. */
export function canonicalPartition(labels: readonly Label[]): number[] {
  const numbers = new Map<Label, number>();
  return labels.map((label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1);
}

export function samePartition(a: readonly Label[], b: readonly Label[]): boolean {
  return String(canonicalPartition(a)) === String(canonicalPartition(b));
}

function sameMembers(a: readonly Label[], b: readonly Label[]): boolean {
  const sorted = (labels: readonly Label[]): string => String(labels.map((label) => JSON.stringify(label)).sort());
  return sorted(a) === sorted(b);
}

export function correctDigits(error: number, size: number): number {
  return Math.min(MOST_DIGITS, Math.max(0, -Math.log10(error / size) || 0));
}

function compareNear({ value, tolerance }: Near, at: Path, actual: unknown): Verdict {
  const expected = typeof value === "number" ? [value] : value;
  const got = (typeof value === "number" ? [actual] : actual) as number[];
  const field = String(at[0]);
  const mismatch = (): string => `expected ${pathText(at)} ${show(value)}, got ${show(actual)}`;
  if (got?.length !== expected.length) return fail(field, mismatch());
  let largestError = 0;
  let size = 0;
  let timesTolerance = 0;
  let excess: string | undefined;
  expected.forEach((truth, i) => {
    const error = Math.abs(got[i] - truth);
    const allowed = typeof tolerance === "number" ? tolerance : tolerance[i];
    largestError = Math.max(largestError, error);
    size = Math.max(size, Math.abs(truth));
    if (error <= allowed) return;
    timesTolerance = Math.max(timesTolerance, error / allowed || Infinity);
    if (excess !== undefined) return;
    const where = expected.length > 1 ? ` at position ${i}` : "";
    excess = Number.isFinite(error) ? ` (off by ${roughly(error)}${where}; the tolerance is ${roughly(allowed)})` : "";
  });
  // A true value of zero has no significant digits to count.
  const digits = size === 0 ? undefined : correctDigits(largestError, size);
  return excess === undefined
    ? { status: "pass", digits }
    : { ...fail(field, mismatch() + excess), digits, timesTolerance };
}

/** `undefined` where the answer leaves out the (optional) field that the comparison is about, or looks a label up in. */
export function compare(comparison: Comparison, output: Fields): Verdict | undefined {
  const field = String(comparison.path[0]);
  const lacksLabels = (one: Step): boolean => typeof one === "object" && "in" in one && output[one.in] === undefined;
  if (output[field] === undefined || comparison.path.some(lacksLabels)) return undefined;
  const at = resolve(comparison.path, output);
  const actual = at.reduce<unknown>((value, one) => (value as Fields | undefined)?.[one], output);
  const verdict = (holds: boolean, expectation: () => string): Verdict =>
    holds ? PASS : fail(field, `expected ${pathText(at)} ${expectation()}, got ${show(actual)}`);
  switch (comparison.compare) {
    case "near":
      return compareNear(comparison, at, actual);
    case "oneOf": {
      const { values } = comparison;
      const spelled = Number.isNaN(actual) ? null : (actual as Label);
      return verdict(values.includes(spelled), () => values.map((one) => show(one)).join(" or "));
    }
    case "samePartition":
      return verdict(
        Array.isArray(actual) && samePartition(comparison.value, actual),
        () => `${show(comparison.value)} in any numbering`,
      );
    case "sameMembers":
      return verdict(
        Array.isArray(actual) && sameMembers(comparison.value, actual),
        () => `${show(comparison.value)} in any order`,
      );
  }
}

export function meets(comparisons: readonly Comparison[], output: object): Verdict {
  return allOf(comparisons.map((comparison) => compare(comparison, output as Fields)));
}
