/** Small changes that many faults are made of. */
import type { Label, Matrix, Vector } from "../../core/fields.js";

/** A copy in which every number has been changed. */
export function mapNumbers<Value>(value: Value, change: (number: number) => number): Value {
  if (typeof value === "number") return change(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapNumbers(item, change)) as Value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, mapNumbers(field, change)])) as Value;
}

/** Small integers, such as labels, come through unchanged. */
export function inFloat32<Value>(value: Value): Value {
  return mapNumbers(value, Math.fround);
}

/** The same table with only the first `count` features left; the rest are zero. */
export function firstFeatures(rows: Matrix, count: number): Matrix {
  return rows.map((row) => row.map((value, j) => (j < count ? value : 0)));
}

/** The fault of computing in single precision and not saying so. */
export function undeclaredFloat32<Input, Output>(run: (input: Input) => Output) {
  return {
    name: "undeclared-float32",
    mistake: "results are stored in float32, but the target does not declare it",
    cure: 'Keep every intermediate value in float64, or declare "precision": "float32".',
    run: (input: Input): Output => inFloat32(run(input)),
  };
}

/** One mistake at several sizes, in one or more forms. The checks are held to the first, and diagnosis tries them all. */
export function atSizes<Size, Run>(
  sizes: readonly Size[],
  ...forms: ((size: Size) => Run)[]
): { run: Run; otherRuns: Run[] } {
  const [run, ...otherRuns] = sizes.flatMap((size) => forms.map((form) => form(size)));
  return { run, otherRuns };
}

/** What is commonly added to a denominator. */
export const EPSILONS = [1e-7, 1e-5, 1e-6, 1e-8];

export function median(values: Vector): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Of an even count, the upper of the two in the middle. */
export function upperMedian<Value extends Label>(values: readonly Value[]): Value {
  return values.toSorted((a, b) => (a < b ? -1 : 1))[values.length >> 1];
}
