/**
 * Scores for predictions of a continuous target. The means are found first and subtracted from each value, since the
 * one-pass form Σy² − (Σy)²/m cancels on years and timestamps. See spec/regression-metrics.md.
 */
import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkList, checkVector } from "../math/arguments.js";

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

/** Both means, summed from the first values so that an offset costs no digits. A bad value spoils its total. */
function checkedMeans(actual: Vector, predicted: Vector): { actualMean: number; predictedMean: number } {
  checkList("actual", actual);
  checkList("predicted", predicted, actual.length);
  const firstActual = actual[0];
  const firstPredicted = predicted[0];
  let actualTotal = 0;
  let predictedTotal = 0;
  for (let i = 0; i < actual.length; i++) {
    actualTotal += typeof actual[i] === "number" ? actual[i] - firstActual : Number.NaN;
    predictedTotal += typeof predicted[i] === "number" ? predicted[i] - firstPredicted : Number.NaN;
  }
  if (!Number.isFinite(actualTotal)) checkVector("actual", actual);
  if (!Number.isFinite(predictedTotal)) checkVector("predicted", predicted);
  return {
    actualMean: firstActual + actualTotal / actual.length,
    predictedMean: firstPredicted + predictedTotal / actual.length,
  };
}

export function regressionSums(actual: Vector, predicted: Vector): RegressionSums {
  const { actualMean, predictedMean } = checkedMeans(actual, predicted);
  let distance = 0;
  let sse = 0;
  let sst = 0;
  let predictedSquares = 0;
  let products = 0;
  for (let i = 0; i < actual.length; i++) {
    const residual = predicted[i] - actual[i];
    const actualDeviation = actual[i] - actualMean;
    const predictedDeviation = predicted[i] - predictedMean;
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

export function regressionMetrics(actual: Vector, predicted: Vector): RegressionMetrics {
  return metricsOfSums(regressionSums(actual, predicted));
}

export default {
  "metrics.regression": { run: ({ actual, predicted }) => regressionMetrics(actual, predicted) },
} satisfies OperationsFor<typeof contracts>;
