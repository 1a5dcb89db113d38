/**
 * Least squares: the w and b that minimise E = Σ (w·x + b − y)². See spec/least-squares.md.
 *
 * `closedFormWeights` is the lecture's formula. It squares the condition number, so the default, `fitLeastSquares`,
 * centres the columns and factors them as QR instead. Both cost O(rows · features²).
 */
import type contracts from "../../contract/linear/least-squares.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkInteger, checkMatrix, checkVector, demand } from "../math/arguments.js";
import { blankColumns, shiftBy } from "../math/columns.js";
import { solveByQr, solveSquare } from "../math/linear-algebra.js";
import { dot, mean, subtract, transpose, zeros } from "../math/vectors.js";

export interface LinearModel {
  readonly weights: Vector;
  readonly bias: number;
}

/** A polynomial in t = (x − center) / halfWidth, which runs from −1 to 1 over the training data. */
export interface PolynomialModel extends LinearModel {
  readonly center: number;
  readonly halfWidth: number;
}

function checkData(x: Matrix, y: Vector): void {
  checkMatrix("x", x);
  checkVector("y", y, x.length);
}

/** ŷ = w·x + b for each row. */
export function predictLinear({ weights, bias }: LinearModel, queries: Matrix): number[] {
  checkMatrix("queries", queries, weights.length);
  return queries.map((row) => dot(weights, row) + bias);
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

/** A trailing column of ones, whose weight is the bias. */
export function withOnes(x: Matrix): Matrix {
  return x.map((row) => [...row, 1]);
}

/** w = (XᵀX)⁻¹Xᵀy, found by solving XᵀXw = Xᵀy. It needs full column rank. */
export function closedFormWeights(x: Matrix, y: Vector): number[] {
  checkData(x, y);
  const columns = transpose(x);
  const gram = columns.map((a) => columns.map((b) => dot(a, b)));
  const weights = solveSquare(
    gram,
    columns.map((column) => dot(column, y)),
  );
  demand(weights !== undefined, "x", "has columns that depend on each other, so XᵀX has no inverse");
  return weights;
}

/** Subtracts the mean in place and returns it. The second pass removes what rounding left of the first. */
function center(values: Float64Array): number {
  const rough = mean(values);
  const rest = shiftBy(values, rough) / values.length;
  shiftBy(values, rest);
  return rough + rest;
}

/** Fits each list of targets to the columns, which it overwrites. */
function fitColumns(columns: readonly Float64Array[], targets: Matrix, intercept: boolean): LinearModel[] {
  const outputs = targets.map((y) => new Float64Array(y));
  // The best plane passes through the means, so fit the centred data and then solve mean y = w·(mean x) + b.
  const [meanX, meanY] = [columns, outputs].map((lists) => lists.map((list) => (intercept ? center(list) : 0)));
  return solveByQr(columns, outputs).map((weights, k) => ({ weights, bias: meanY[k] - dot(weights, meanX) }));
}

export interface LeastSquaresOptions {
  /** False fixes the bias at 0. */
  readonly intercept?: boolean;
}

/** One fit for each list of targets, from one factoring of x. */
export function fitEachTarget(
  x: Matrix,
  targets: Matrix,
  { intercept = true }: LeastSquaresOptions = {},
): LinearModel[] {
  checkMatrix("x", x);
  for (const y of targets) checkVector("y", y, x.length);
  const columns = blankColumns(x[0].length, x.length);
  x.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) columns[j][i] = row[j];
  });
  return fitColumns(columns, targets, intercept);
}

/** A minimiser of E at any rank. A column that depends on the others gets a weight of 0. */
export function fitLeastSquares(x: Matrix, y: Vector, options?: LeastSquaresOptions): LinearModel {
  return fitEachTarget(x, [y], options)[0];
}

/** One column for each power of (value − center) / halfWidth, from 1 to `degree`. */
function powerColumns(values: Vector, degree: number, center = 0, halfWidth = 1): Float64Array[] {
  const columns = blankColumns(degree, values.length);
  for (let i = 0; degree > 0 && i < values.length; i++) columns[0][i] = (values[i] - center) / halfWidth;
  for (let j = 1; j < degree; j++) {
    const [first, lower, column] = [columns[0], columns[j - 1], columns[j]];
    for (let i = 0; i < column.length; i++) column[i] = lower[i] * first[i];
  }
  return columns;
}

/** Each value's powers from 1 to `degree`. */
export function powersOf(values: Vector, degree: number): Matrix {
  const columns = powerColumns(values, degree);
  return values.map((_, i) => columns.map((column) => column[i]));
}

/** The degree must be less than the number of distinct values. Only an error's message needs them all counted. */
function checkDegree(x: Vector, degree: number): void {
  const distinct = new Set<number>();
  const hasEnough = Number.isInteger(degree) && degree >= 0 && x.some((value) => distinct.add(value).size > degree);
  if (!hasEnough) checkInteger("degree", degree, 0, new Set(x).size - 1);
}

/** The middle of the values' range, and half its width. Halving first keeps both from overflowing. */
function spanOf(values: Vector): { center: number; halfWidth: number } {
  let least = values[0];
  let most = values[0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  return { center: least / 2 + most / 2, halfWidth: most / 2 - least / 2 || most - least };
}

/** Least squares on the powers of x, after mapping x to [−1, 1], where its powers are far from parallel. */
export function fitPolynomial(x: Vector, y: Vector, degree: number): PolynomialModel {
  checkVector("x", x);
  checkVector("y", y, x.length);
  checkDegree(x, degree);
  if (degree === 0) return { weights: [], bias: mean(y), center: 0, halfWidth: 1 };
  const { center, halfWidth } = spanOf(x);
  const [{ weights, bias }] = fitColumns(powerColumns(x, degree, center, halfWidth), [y], true);
  return { weights, bias, center, halfWidth };
}

/** By Horner's rule. */
export function predictPolynomial({ weights, bias, center, halfWidth }: PolynomialModel, queries: Vector): number[] {
  checkVector("queries", queries);
  return queries.map((query) => {
    const t = (query - center) / halfWidth;
    let higher = 0;
    for (let j = weights.length - 1; j >= 0; j--) higher = weights[j] + t * higher;
    return bias + t * higher;
  });
}

/** The same polynomial in powers of x itself, the constant term first: Horner's rule applied to polynomials. */
export function polynomialCoefficients({ weights, bias, center, halfWidth }: PolynomialModel): number[] {
  const coefficients = zeros(weights.length + 1);
  for (let power = weights.length; power >= 0; power--) {
    // Multiply by t, and add the next weight.
    for (let j = weights.length; j >= 0; j--) {
      coefficients[j] = ((j > 0 ? coefficients[j - 1] : 0) - center * coefficients[j]) / halfWidth;
    }
    coefficients[0] += power > 0 ? weights[power - 1] : bias;
  }
  return coefficients;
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
