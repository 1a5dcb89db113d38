/**
 * Scores for predictions of a continuous target. The means are found first and subtracted from each value, since the
 * one-pass form Σy² − (Σy)²/m cancels on years and timestamps. See spec/regression-metrics.md.
 */
import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkVector, demand } from "../math/arguments.js";

export interface RegressionMetrics {
  readonly meanAbsoluteError: number;
  readonly meanSquaredError: number;
  readonly rootMeanSquaredError: number;
  /** NaN if the targets are all equal. */
  readonly r2: number;
  /** NaN if the targets, or the predictions, are all equal. */
  readonly correlation: number;
}

/** The sums over the rows that every metric is made of. */
export interface RegressionSums {
  readonly rows: number;
  /** Σ|ŷ − y|. */
  readonly distance: number;
  /** Σ(ŷ − y)². */
  readonly sse: number;
  /** Σ(y − ȳ)². */
  readonly sst: number;
  /** The same for the predictions, about their own mean. */
  readonly predictedSquares: number;
  /** The sum of the products of the two deviations. */
  readonly products: number;
}

/** The mean less the first value. Beside a large offset, the mean itself would be rounded. */
function meanAboveFirst(values: Vector): number {
  let total = 0;
  for (let i = 1; i < values.length; i++) total += values[i] - values[0];
  return total / values.length;
}

export function regressionSums(actual: Vector, predicted: Vector): RegressionSums {
  const actualShift = meanAboveFirst(actual);
  const predictedShift = meanAboveFirst(predicted);
  let distance = 0;
  let sse = 0;
  let sst = 0;
  let predictedSquares = 0;
  let products = 0;
  for (let i = 0; i < actual.length; i++) {
    const residual = predicted[i] - actual[i];
    const actualDeviation = actual[i] - actual[0] - actualShift;
    const predictedDeviation = predicted[i] - predicted[0] - predictedShift;
    distance += Math.abs(residual);
    sse += residual * residual;
    sst += actualDeviation * actualDeviation;
    predictedSquares += predictedDeviation * predictedDeviation;
    products += actualDeviation * predictedDeviation;
  }
  return { rows: actual.length, distance, sse, sst, predictedSquares, products };
}

export function metricsOfSums({
  rows,
  distance,
  sse,
  sst,
  predictedSquares,
  products,
}: RegressionSums): RegressionMetrics {
  // Two roots, since the product of the sums can overflow.
  const correlation = products / (Math.sqrt(sst) * Math.sqrt(predictedSquares));
  return {
    meanAbsoluteError: distance / rows,
    meanSquaredError: sse / rows,
    rootMeanSquaredError: Math.sqrt(sse / rows),
    r2: sst === 0 ? Number.NaN : 1 - sse / sst,
    // Rounding can carry it just past ±1.
    correlation: Math.max(-1, Math.min(1, correlation)),
  };
}

/** A sum of squares must neither overflow nor lose its digits, unless it is truly zero. */
function checkSquares(name: string, squares: number, isZero: boolean): void {
  const isInRange = isZero || (squares > 1e-290 && Number.isFinite(squares));
  demand(isInRange, name, "the differences are too large or too small to square: rescale them");
}

export function regressionMetrics(actual: Vector, predicted: Vector): RegressionMetrics {
  checkVector("actual", actual);
  checkVector("predicted", predicted, actual.length);
  const sums = regressionSums(actual, predicted);
  const isConstant = (values: Vector): boolean => values.every((value) => value === values[0]);
  checkSquares("actual", sums.sst, isConstant(actual));
  checkSquares("predicted", sums.predictedSquares, isConstant(predicted));
  checkSquares("actual, predicted", sums.sse, sums.distance === 0);
  return metricsOfSums(sums);
}

export default {
  "metrics.regression": { run: ({ actual, predicted }) => regressionMetrics(actual, predicted) },
} satisfies OperationsFor<typeof contracts>;
