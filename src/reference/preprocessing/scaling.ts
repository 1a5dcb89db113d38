/** Feature scaling, which puts columns that have different units on an equal footing. See spec/scaling.md. */
import type contracts from "../../contract/preprocessing/scaling.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkMatrix, checkSpread } from "../math/arguments.js";
import { argMax, argMin, mean, sum, transpose } from "../math/vectors.js";

/** One shift and one divisor for each column. */
export interface Scaler {
  readonly shifts: Vector;
  readonly divisors: Vector;
}

export interface ScalerOptions {
  /** Whether squared deviations are divided by m, which is the default, or by m − 1. */
  readonly variance?: "population" | "sample";
}

export interface ColumnScale {
  readonly shift: number;
  readonly spread: number;
}

export function meanAndDeviation(values: Vector, divisor = values.length): ColumnScale {
  // `mean` is exact on a constant column, so that column's spread is exactly 0.
  const shift = mean(values);
  // σ = √(Σ(x − mean)² / m)
  return { shift, spread: Math.sqrt(sum(values.map((value) => (value - shift) ** 2)) / divisor) };
}

export function leastAndRange(values: Vector): ColumnScale {
  const least = values[argMin(values)];
  return { shift: least, spread: values[argMax(values)] - least };
}

export function fitScaler(x: Matrix, method: "standard" | "minMax", options: ScalerOptions = {}): Scaler {
  const { variance = "population" } = options;
  checkMatrix("x", x);
  checkChoice("method", method, ["standard", "minMax"]);
  checkChoice("variance", variance, ["population", "sample"]);
  const divisor = variance === "sample" ? Math.max(1, x.length - 1) : x.length;
  const scales = transpose(x).map((values) => {
    checkSpread("x", transpose([values]));
    return method === "standard" ? meanAndDeviation(values, divisor) : leastAndRange(values);
  });
  // A constant column is shifted and not divided.
  return { shifts: scales.map(({ shift }) => shift), divisors: scales.map(({ spread }) => spread || 1) };
}

export function scaleRows({ shifts, divisors }: Scaler, queries: Matrix): number[][] {
  checkMatrix("queries", queries, shifts.length);
  return queries.map((query) => query.map((value, j) => (value - shifts[j]) / divisors[j]));
}

export default {
  "scale.fit": { run: ({ x, method, queries }) => ({ scaled: scaleRows(fitScaler(x, method), queries) }) },
} satisfies OperationsFor<typeof contracts>;
