import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import {
  computed,
  countOf,
  LARGEST_REAL,
  list,
  queryRows,
  real,
  SMALLEST_REAL,
  trainingRows,
} from "../../core/fields.js";

const y = list(real, "rows").describe("One target a row.");
const predictions = list(computed, "queries").describe("The fitted function at each query.");

const linear = defineContract({
  meaning: "Finds the w and b that minimise Σ (w·x + b − y)².",
  input: z.strictObject({
    x: trainingRows,
    y,
    queries: queryRows,
    intercept: z.boolean().optional().describe("False fixes b at 0. The default is true."),
  }),
  output: z.object({
    predictions,
    weights: list(computed, "features").optional().describe("w, one weight a feature."),
    bias: computed.optional().describe("b."),
  }),
});

const polynomial = defineContract({
  meaning: "Finds the polynomial of at most `degree` that minimises the summed squared error.",
  input: z.strictObject({
    x: list(real, "rows").describe("One number a row."),
    y,
    degree: countOf("degree", 0).describe("The highest power. `x` must hold more distinct values than this."),
    queries: list(real, "queries").describe("The numbers to predict for."),
  }),
  output: z.object({
    predictions,
    coefficients: list(computed).optional().describe("degree + 1 numbers, the constant term first."),
  }),
  invalid({ x, degree, queries }) {
    const distinct = new Set(x).size;
    if (degree >= distinct) return `degree: is ${degree}, but x holds only ${distinct} distinct values`;
    const isOutOfRange = (value: number): boolean => {
      const power = Math.abs(value) ** degree;
      return value !== 0 && (power > LARGEST_REAL || power < SMALLEST_REAL);
    };
    const outOfRange = x.some(isOutOfRange) || queries.some(isOutOfRange);
    return outOfRange ? "degree: raises a value of x or queries past 1e±100" : undefined;
  },
});

export type LeastSquaresInput = InputOf<typeof linear>;
export type LeastSquaresOutput = OutputOf<typeof linear>;
export type PolynomialInput = InputOf<typeof polynomial>;
export type PolynomialOutput = OutputOf<typeof polynomial>;

export default { "leastSquares.fit": linear, "polynomial.fit": polynomial };
