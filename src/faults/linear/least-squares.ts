import type contracts from "../../contract/linear/least-squares.js";
import type {
  LeastSquaresInput,
  LeastSquaresOutput,
  PolynomialInput,
  PolynomialOutput,
} from "../../contract/linear/least-squares.js";
import type { FaultsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import reference, {
  closedFormWeights,
  fitLeastSquares,
  type LinearModel,
  powersOf,
  withOnes,
} from "../../reference/linear/least-squares.js";
import { dot, mean, meanRow, subtract, sum, transpose } from "../../reference/math/vectors.js";
import { atSizes, firstFeatures, undeclaredFloat32 } from "../generic/changes.js";
import { firstBatchOfQueries, lastRowOfFullBlock, staleField } from "../generic/requests.js";
import { solveUnguarded } from "./unguarded-solve.js";

const { run: fit } = reference["leastSquares.fit"];
const { run: fitCurve } = reference["polynomial.fit"];

/** A NaN weight is no valid model, but it is what some faults give. */
export function answerWith(model: LinearModel, queries: Matrix): LeastSquaresOutput {
  return { predictions: queries.map((query) => dot(model.weights, query) + model.bias), ...model };
}

/** The lecture's formula on the data as they are. */
export function byClosedForm({ x, y, queries, intercept = true }: LeastSquaresInput): LeastSquaresOutput {
  const solution = closedFormWeights(intercept ? withOnes(x) : x, y);
  return answerWith({ weights: solution.slice(0, x[0].length), bias: solution[x[0].length] ?? 0 }, queries);
}

/** The same formula, with nothing to notice that XᵀX has lost its digits. */
function byUnguardedClosedForm({ x, y, queries }: LeastSquaresInput): LeastSquaresOutput {
  const columns = transpose(withOnes(x));
  const gram = columns.map((a) => columns.map((b) => dot(a, b)));
  const moments = columns.map((column) => dot(column, y));
  const solution = solveUnguarded(gram, moments);
  return answerWith({ weights: solution.slice(0, -1), bias: solution[x[0].length] }, queries);
}

/** A penalty of `strength`·‖w‖² is the same as one more row for each weight, with a target of zero. */
function withPenalty(x: Matrix, y: Vector, strength: number): Vector {
  const extra = x[0].map((_, j) => x[0].map((_, other) => (other === j ? Math.sqrt(strength) : 0)));
  return fitLeastSquares([...x, ...extra], [...y, ...extra.map(() => 0)], { intercept: false }).weights;
}

/** Fits the centred data in some other way, then finds the bias from the means. */
function centred(weightsFor: (x: Matrix, y: Vector) => Vector): (input: LeastSquaresInput) => LeastSquaresOutput {
  return ({ x, y, queries, intercept = true }) => {
    const [meanX, meanY] = intercept ? [meanRow(x), mean(y)] : [x[0].map(() => 0), 0];
    const weights = weightsFor(
      x.map((row) => subtract(row, meanX)),
      y.map((value) => value - meanY),
    );
    return answerWith({ weights, bias: meanY - dot(weights, meanX) }, queries);
  };
}

const PENALTIES = [1e-6, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1];

function ridge(strength: number): (input: LeastSquaresInput) => LeastSquaresOutput {
  return centred((x, y) => withPenalty(x, y, strength));
}

function ridgeOnBiasToo(strength: number): (input: LeastSquaresInput) => LeastSquaresOutput {
  return ({ x, y, queries, intercept = true }) => {
    const all = withPenalty(intercept ? withOnes(x) : x, y, strength);
    return answerWith({ weights: all.slice(0, x[0].length), bias: all[x[0].length] ?? 0 }, queries);
  };
}

/** Drops the columns whose length is under the given limit. */
function withoutShortColumns(limitFor: (lengths: Vector) => number): (input: LeastSquaresInput) => LeastSquaresOutput {
  return centred((x, y) => {
    const lengths = transpose(x).map((column) => Math.sqrt(dot(column, column)));
    const limit = limitFor(lengths);
    return fitLeastSquares(
      x.map((row) => row.map((value, j) => (lengths[j] < limit ? 0 : value))),
      y,
      { intercept: false },
    ).weights;
  });
}

export const withRelativeCutOff = withoutShortColumns((lengths) => 1e-6 * Math.max(...lengths));

/** A polynomial fit from any linear one, on the raw powers of x. */
export function onPowers(
  linear: (input: LeastSquaresInput) => LeastSquaresOutput,
): (input: PolynomialInput) => PolynomialOutput {
  return (input) => {
    const { x, y, degree, queries } = input;
    if (degree === 0) return fitCurve(input);
    const {
      predictions,
      weights = [],
      bias = 0,
    } = linear({ x: powersOf(x, degree), y, queries: powersOf(queries, degree) });
    return { predictions, coefficients: [bias, ...weights] };
  };
}

function withRows<Input extends { x: readonly unknown[]; y: Vector }>(input: Input, count: number): Input {
  return { ...input, x: input.x.slice(0, count), y: input.y.slice(0, count) };
}

export default {
  "leastSquares.fit": [
    {
      name: "no-intercept",
      mistake: "no intercept is fitted",
      cure: "Add a column of ones, or centre x and y and find the bias from their means.",
      run: (input) => fit({ ...input, intercept: false }),
    },
    {
      name: "always-intercept",
      mistake: "an intercept is fitted even when intercept is false",
      cure: "Test whether the option is absent, not whether it is falsy.",
      run: (input) => fit({ ...input, intercept: true }),
    },
    {
      name: "hidden-ridge",
      mistake: "a small ridge penalty is added to XᵀX",
      cure: "Remove the penalty, and handle dependent columns with a pivoted QR or an SVD.",
      ...atSizes(PENALTIES, ridge, ridgeOnBiasToo),
    },
    {
      name: "separate-slopes",
      mistake: "each weight is fitted by itself, as if the columns were uncorrelated",
      cure: "Solve for all the weights together.",
      run: centred((x, y) => transpose(x).map((column) => dot(column, y) / (dot(column, column) || 1))),
    },
    {
      name: "mixed-denominators",
      mistake: "the covariance is divided by m and the variance by m − 1",
      cure: "Use the same denominator in both; it then cancels.",
      run: centred((x, y) =>
        fitLeastSquares(x, y, { intercept: false }).weights.map((weight) => weight * (1 - 1 / x.length)),
      ),
    },
    {
      name: "relative-cut-off",
      mistake:
        "a column is dropped when its spread is far smaller than another's, as a rank cut-off on unscaled columns does",
      cure: "Scale each column to length 1 before deciding the rank, and cut off near machine precision.",
      run: withRelativeCutOff,
    },
    {
      name: "absolute-cut-off",
      mistake: "a column is taken to be constant when its spread is under a fixed threshold",
      cure: "Scale each column to length 1 before deciding the rank.",
      run: withoutShortColumns(() => 1e-8),
    },
    {
      name: "raw-sums",
      mistake: "a line is fitted from raw sums of x² and xy, which cancel when x has a large offset",
      cure: "Subtract the means before multiplying.",
      run(input) {
        const [values, ...others] = transpose(input.x);
        if (others.length > 0 || input.intercept === false || new Set(values).size < 2) return fit(input);
        const [m, { y }] = [values.length, input];
        const slope = (m * dot(values, y) - sum(values) * sum(y)) / (m * dot(values, values) - sum(values) ** 2);
        return answerWith({ weights: [slope], bias: sum(y) / m - (slope * sum(values)) / m }, input.queries);
      },
    },
    {
      name: "needs-full-rank",
      fails: "error",
      mistake: "XᵀX is inverted, which fails when columns depend on each other or have a large offset",
      cure: "Centre and scale the columns, and solve with a pivoted QR or an SVD.",
      run: byClosedForm,
    },
    {
      name: "odd-row-dropped",
      mistake: "the last row is dropped when the number of rows is odd",
      cure: "Handle the row that is left after a loop that takes two at a time.",
      run: (input) => fit(withRows(input, Math.max(1, input.x.length & ~1))),
    },
    {
      name: "first-block-only",
      mistake: "only the first 128 rows are used",
      cure: "Accumulate over every block of rows.",
      run: (input) => fit(withRows(input, 128)),
    },
    {
      name: "rows-left-over",
      mistake: "rows from the previous fit are still there",
      cure: "Reset the accumulated sums at the start of each fit.",
      run(input, previous) {
        if (previous?.x[0].length !== input.x[0].length) return fit(input);
        return fit({ ...input, x: [...previous.x, ...input.x], y: [...previous.y, ...input.y] });
      },
    },
    {
      name: "appends-ones",
      fails: "mutation",
      mistake: "the column of ones is appended to the caller's own rows",
      cure: "Copy each row before extending it.",
      run(input) {
        const output = fit(input);
        for (const row of input.x) (row as number[]).push(1);
        return output;
      },
    },
    undeclaredFloat32(fit),
    {
      name: "near-copy-dropped",
      mistake: "a column is dropped when it agrees with an earlier one to about four digits",
      cure: "Cut the rank off near machine precision.",
      run: centred((x, y) => {
        const columns = transpose(x);
        const isNearCopy = (a: Vector, j: number): boolean =>
          columns.slice(0, j).some((b) => dot(a, b) ** 2 > (1 - 1e-8) * dot(a, a) * dot(b, b));
        const kept = columns.map((column, j) => (isNearCopy(column, j) ? column.map(() => 0) : column));
        return fitLeastSquares(transpose(kept), y, { intercept: false }).weights;
      }),
    },
    {
      name: "surplus-features-dropped",
      mistake: "with more features than rows, only as many features as there are rows are used",
      cure: "Pivot on the columns, so that those which add to the rank are kept wherever they stand.",
      run: (input) => fit({ ...input, x: firstFeatures(input.x, input.x.length) }),
    },
    staleField(fit, "y"),
    firstBatchOfQueries(fit),
    lastRowOfFullBlock(fit),
  ],
  "polynomial.fit": [
    {
      name: "degree-one-short",
      mistake: "degree is taken as the number of coefficients",
      cure: "Use the powers from 0 to degree, both included.",
      run: (input) => ({ predictions: fitCurve({ ...input, degree: Math.max(0, input.degree - 1) }).predictions }),
    },
    {
      name: "highest-power-first",
      mistake: "coefficients are listed from the highest power down",
      cure: "Put the constant term first.",
      run(input) {
        const { predictions, coefficients } = fitCurve(input);
        return { predictions, coefficients: coefficients.toReversed() };
      },
    },
    {
      name: "zero-degree-is-default",
      mistake: "a degree of 0 is replaced with 1",
      cure: "Test whether the degree is absent, not whether it is falsy.",
      run: (input) => ({ predictions: fitCurve({ ...input, degree: input.degree || 1 }).predictions }),
    },
    {
      name: "raw-powers",
      mistake: "the normal equations are solved on raw powers of x",
      cure: "Map x to [−1, 1] before taking powers, and solve by QR.",
      run: onPowers(byUnguardedClosedForm),
    },
    {
      name: "relative-cut-off",
      mistake: "a power is dropped when its spread is far smaller than another's",
      cure: "Map x to [−1, 1] before taking powers.",
      run: onPowers(withRelativeCutOff),
    },
    {
      name: "clamps-queries",
      mistake: "queries are clamped to the range of the training data",
      cure: "Evaluate the polynomial at the query as it is.",
      run(input) {
        const [least, most] = [Math.min(...input.x), Math.max(...input.x)];
        return fitCurve({ ...input, queries: input.queries.map((query) => Math.min(most, Math.max(least, query))) });
      },
    },
    {
      name: "degree-capped",
      mistake: "the degree is capped, and higher powers are left out",
      cure: "Use the powers from 0 to degree, however high it is.",
      ...atSizes(
        [5, 2, 3, 4],
        (most) => (input: PolynomialInput) => fitCurve({ ...input, degree: Math.min(input.degree, most) }),
      ),
    },
    staleField(fitCurve, "x"),
    staleField(fitCurve, "y"),
    firstBatchOfQueries(fitCurve),
  ],
} satisfies FaultsFor<typeof contracts>;
