/**
 * The confusion matrix, and the scores of a classifier that are ratios of its counts. Each takes time in proportion
 * to the rows. A ratio of 0/0 is NaN. See spec/metrics.md.
 */
import type contracts from "../../contract/evaluation/metrics.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkLabels, demand } from "../math/arguments.js";
import { classesOf, classIndices } from "../math/labels.js";
import { column, dot, sum, zeros } from "../math/vectors.js";

export interface Confusion {
  readonly labels: readonly Label[];
  /** Rows are actual and columns predicted, ordered as `labels`. */
  readonly matrix: Matrix;
}

/** The rows counted by whether they are, and are predicted to be, of one class. */
export interface Outcomes {
  readonly tp: number;
  readonly fn: number;
  readonly fp: number;
  readonly tn: number;
}

export interface BinaryMetrics {
  readonly accuracy: number;
  readonly precision: number;
  readonly recall: number;
  readonly specificity: number;
  readonly f1: number;
  readonly negativePredictiveValue: number;
  readonly falseOmissionRate: number;
}

export interface MulticlassMetrics {
  readonly labels: readonly Label[];
  readonly precision: Vector;
  readonly recall: Vector;
  readonly f1: Vector;
  readonly accuracy: number;
  readonly balancedAccuracy: number;
  readonly macroPrecision: number;
  readonly macroRecall: number;
  readonly macroF1: number;
  readonly weightedF1: number;
  readonly microF1: number;
}

/** The matrix then takes 128 MB. */
const MOST_CLASSES = 4096;

/** The labels of both lists in ascending order, and the count of each pair of them. */
export function confusionMatrix(actual: readonly Label[], predicted: readonly Label[]): Confusion {
  checkLabels("actual", actual);
  checkLabels("predicted", predicted, actual.length);
  const [actualType, predictedType] = [typeof actual[0], typeof predicted[0]];
  demand(actualType === predictedType, "predicted", `holds ${predictedType}s, but actual holds ${actualType}s`);
  const labels = classesOf([...new Set(actual), ...new Set(predicted)]);
  demand(labels.length <= MOST_CLASSES, "actual, predicted", `hold over ${MOST_CLASSES} distinct labels`);
  const [rows, columns] = [classIndices(actual, labels), classIndices(predicted, labels)];
  const matrix = labels.map(() => zeros(labels.length));
  for (let i = 0; i < rows.length; i++) matrix[rows[i]][columns[i]]++;
  return { labels, matrix };
}

/** The outcomes of two-class predictions. A third label is refused, since it is often `positive` misspelt. */
export function binaryOutcomes(actual: readonly Label[], predicted: readonly Label[], positive: Label): Outcomes {
  const { labels, matrix } = confusionMatrix(actual, predicted);
  demand(typeof positive === typeof labels[0], "positive", `must be of the labels' type, ${typeof labels[0]}`);
  demand(typeof positive === "string" || Number.isInteger(positive), "positive", "must be an integer or a string");
  const others = labels.filter((name) => name !== positive);
  demand(others.length <= 1, "actual, predicted", `hold ${others.length} labels besides positive, not 1`);
  const [negative] = others;
  // A class that never occurs has no row and no column.
  const count = (is: Label, said: Label): number => matrix[labels.indexOf(is)]?.[labels.indexOf(said)] ?? 0;
  return {
    tp: count(positive, positive),
    fn: count(positive, negative),
    fp: count(negative, positive),
    tn: count(negative, negative),
  };
}

export function metricsOfOutcomes({ tp, fn, fp, tn }: Outcomes): BinaryMetrics {
  return {
    accuracy: (tp + tn) / (tp + fn + fp + tn),
    precision: tp / (tp + fp),
    recall: tp / (tp + fn),
    specificity: tn / (tn + fp),
    f1: (2 * tp) / (2 * tp + fp + fn),
    negativePredictiveValue: tn / (tn + fn),
    falseOmissionRate: fn / (fn + tn),
  };
}

export function binaryMetrics(actual: readonly Label[], predicted: readonly Label[], positive: Label): BinaryMetrics {
  return metricsOfOutcomes(binaryOutcomes(actual, predicted, positive));
}

/** The mean over the classes, in which 0/0 counts as 0. */
export function macroAverage(scores: Vector): number {
  return sum(scores.map((score) => score || 0)) / scores.length;
}

/** Each class against the rest: TP is its diagonal cell, TP + FN its row's sum, and TP + FP its column's. */
export function multiclassMetrics(actual: readonly Label[], predicted: readonly Label[]): MulticlassMetrics {
  const { labels, matrix } = confusionMatrix(actual, predicted);
  const right = matrix.map((row, j) => row[j]);
  const actualCounts = matrix.map(sum);
  const predictedCounts = labels.map((_, j) => sum(column(matrix, j)));
  const precision = right.map((tp, j) => tp / predictedCounts[j]);
  const recall = right.map((tp, j) => tp / actualCounts[j]);
  const f1 = right.map((tp, j) => (2 * tp) / (actualCounts[j] + predictedCounts[j]));
  const accuracy = sum(right) / actual.length;
  return {
    labels,
    precision,
    recall,
    f1,
    accuracy,
    balancedAccuracy: macroAverage(recall.filter(Number.isFinite)),
    macroPrecision: macroAverage(precision),
    macroRecall: macroAverage(recall),
    macroF1: macroAverage(f1),
    weightedF1: dot(actualCounts, f1) / actual.length,
    // Each wrong row is one FP and one FN, so the summed counts give the accuracy again.
    microF1: accuracy,
  };
}

export default {
  "metrics.confusion": { run: ({ actual, predicted }) => confusionMatrix(actual, predicted) },
  "metrics.binary": { run: ({ actual, predicted, positive }) => binaryMetrics(actual, predicted, positive) },
  "metrics.multiclass": { run: ({ actual, predicted }) => multiclassMetrics(actual, predicted) },
} satisfies OperationsFor<typeof contracts>;
