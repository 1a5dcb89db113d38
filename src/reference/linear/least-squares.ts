/**
 * Least squares: the w and b that minimise E = Σ (w·x + b − y)². See spec/least-squares.md.
 *
 * `closedFormWeights` is the lecture's formula. It squares the condition number, so the default, `fitLeastSquares`,
 * centres the columns and factors them as QR instead. Both cost O(rows · features²).
 */
import type contracts from "../../contract/linear/least-squares.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkMatrix, checkSpread, checkVector, demand } from "../math/arguments.js";
import { dot, largestSize, lowerMedian, subtract, transpose } from "../math/vectors.js";
import { fitColumns } from "./column-fit.js";
import { solveSymmetric } from "./elimination.js";
import { type LinearModel, predictLinear, withOnes } from "./linear-model.js";
import { fitPolynomial, polynomialCoefficients, predictPolynomial } from "./polynomial.js";

export { type LinearModel, predictLinear, withOnes } from "./linear-model.js";
export {
  fitPolynomial,
  type PolynomialModel,
  polynomialCoefficients,
  powersOf,
  predictPolynomial,
} from "./polynomial.js";

export interface LeastSquaresOptions {
  /** False fixes the bias at 0. */
  readonly intercept?: boolean;
}

function checkData(x: Matrix, y: Vector): void {
  checkMatrix("x", x);
  checkVector("y", y, x.length);
}

/** Prediction minus target, for each row. */
export function linearResiduals(model: LinearModel, x: Matrix, y: Vector): number[] {
  checkData(x, y);
  return subtract(predictLinear(model, x), y);
}

/** E = Σ (ŷ − y)²: a sum, with no ½ and no 1/m. */
export function leastSquaresLoss(model: LinearModel, x: Matrix, y: Vector): number {
  const residuals = linearResiduals(model, x, y);
  return dot(residuals, residuals);
}

/** ∇E = 2Xᵀ(Xw − y), where the bias is the weight of a column of ones. */
export function leastSquaresGradient(model: LinearModel, x: Matrix, y: Vector): LinearModel {
  const residuals = linearResiduals(model, x, y);
  const gradient = transpose(withOnes(x)).map((column) => 2 * dot(column, residuals));
  return { weights: gradient.slice(0, -1), bias: gradient[gradient.length - 1] };
}

/** w = (XᵀX)⁻¹Xᵀy, found by solving XᵀXw = Xᵀy. It needs full column rank. */
export function closedFormWeights(x: Matrix, y: Vector): number[] {
  checkData(x, y);
  const columns = transpose(x);
  // Nothing is centred here, so what gets squared is each number's distance from 0.
  for (const column of columns) checkSpread("x", [[0], [largestSize(column)]]);
  checkSpread("y", [[0], [largestSize(y)]]);
  const gram = columns.map((a) => columns.map((b) => dot(a, b)));
  const moments = columns.map((column) => dot(column, y));
  const { solution, isSingular } = solveSymmetric(gram, moments);
  demand(!isSingular, "x", "has columns that depend on each other to within rounding, so XᵀX has no inverse");
  return solution;
}

/**
 * A huge row can make columns look dependent that the other rows tell apart. Scaling a row changes no true rank, so
 * this finds it again with the larger rows shrunk to the median row's size.
 */
function rankAtEvenSizes(rows: Matrix): number {
  const sizes = rows.map(largestSize);
  const usual = lowerMedian(sizes.filter((size) => size > 0));
  const shrunk = rows.map((row, i) => (sizes[i] > usual ? row.map((value) => (value / sizes[i]) * usual) : row));
  return fitColumns(transpose(shrunk), [], false).rank;
}

/** One fit for each list of targets. */
export function fitEachTarget(
  x: Matrix,
  targets: Matrix,
  { intercept = true }: LeastSquaresOptions = {},
): LinearModel[] {
  checkMatrix("x", x);
  for (const y of targets) checkVector("y", y, x.length);
  const { models, rank } = fitColumns(transpose(x), targets, intercept);
  const isRankTrue = rank === x[0].length + Number(intercept) || rank >= rankAtEvenSizes(intercept ? withOnes(x) : x);
  demand(isRankTrue, "x", "has rows so much larger than the rest that doubles cannot tell its columns apart");
  return models;
}

/** A minimiser of E at any rank. A column that depends on the others gets a weight of 0. */
export function fitLeastSquares(x: Matrix, y: Vector, options?: LeastSquaresOptions): LinearModel {
  return fitEachTarget(x, [y], options)[0];
}

export default {
  "leastSquares.fit": {
    run({ x, y, queries, intercept }) {
      const model = fitLeastSquares(x, y, { intercept });
      return { predictions: predictLinear(model, queries), ...model };
    },
  },
  "polynomial.fit": {
    run({ x, y, degree, queries }) {
      const model = fitPolynomial(x, y, degree);
      return { predictions: predictPolynomial(model, queries), coefficients: polynomialCoefficients(model) };
    },
  },
} satisfies OperationsFor<typeof contracts>;
