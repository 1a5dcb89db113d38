/**
 * The confusion matrix, and the scores of a classifier that are ratios of its counts. Each takes one pass over the
 * rows. A ratio of 0/0 is NaN. See spec/metrics.md.
 */
import type contracts from "../contract/metrics.js";
import type { Label, Matrix, Vector } from "../contract/support/fields.js";
import type { OperationsFor } from "../contract/support/target.js";
import { checkLabels, checkList, demand } from "./support/arguments.js";
import { classesOf, classIndices } from "./support/labels.js";
import { dot, sum, zeros } from "./support/vectors.js";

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

const MOST_CLASSES = 4096;

/** Checking the distinct labels is enough. The whole lists are read only to name the row at fault. */
function checkClasses(classes: readonly Label[], actual: readonly Label[], predicted: readonly Label[]): void {
  if (classes.every(Number.isInteger) || classes.every((name) => typeof name === "string")) return;
  checkLabels("actual", actual);
  checkLabels("predicted", predicted);
  demand(false, "predicted", `holds ${typeof predicted[0]}s, but actual holds ${typeof actual[0]}s`);
}

/** The labels of both lists in ascending order, and the count of each pair of them. */
export function confusionMatrix(actual: readonly Label[], predicted: readonly Label[]): Confusion {
  checkList("actual", actual);
  checkList("predicted", predicted, actual.length);
  // Classes are numbered as they appear, and put in order at the end, so that the rows are read only once.
  const numbers = new Map<Label, number>();
  const counts: number[][] = [];
  function addClass(name: Label): number {
    demand(numbers.size < MOST_CLASSES, "actual, predicted", `hold over ${MOST_CLASSES} distinct labels`);
    numbers.set(name, counts.length);
    for (const row of counts) row.push(0);
    return counts.push(zeros(numbers.size)) - 1;
  }
  for (let i = 0; i < actual.length; i++) {
    const row = numbers.get(actual[i]) ?? addClass(actual[i]);
    const column = predicted[i] === actual[i] ? row : (numbers.get(predicted[i]) ?? addClass(predicted[i]));
    counts[row][column]++;
  }
  const appeared = [...numbers.keys()];
  checkClasses(appeared, actual, predicted);
  const labels = classesOf(appeared);
  const order = classIndices(labels, appeared);
  return { labels, matrix: order.map((row) => order.map((column) => counts[row][column])) };
}

/** Each class against the rest: its diagonal cell, the rest of its row, the rest of its column, and all else. */
export function outcomesByClass(matrix: Matrix): Outcomes[] {
  const total = sum(matrix.map(sum));
  return matrix.map((row, j) => {
    const tp = row[j];
    const fn = sum(row) - tp;
    const fp = matrix.reduce((count, other) => count + other[j], 0) - tp;
    return { tp, fn, fp, tn: total - tp - fn - fp };
  });
}

/** The outcomes of two-class predictions. A third label is refused, since it is often `positive` misspelt. */
export function binaryOutcomes(actual: readonly Label[], predicted: readonly Label[], positive: Label): Outcomes {
  checkList("actual", actual);
  checkList("predicted", predicted, actual.length);
  const classes = new Set([positive]);
  let negative = positive;
  const cells = [0, 0, 0, 0];
  function sideOf(name: Label): number {
    if (name === positive) return 0;
    if (name !== negative) classes.add(name);
    negative = name;
    return 1;
  }
  for (let i = 0; i < actual.length; i++) cells[2 * sideOf(actual[i]) + sideOf(predicted[i])]++;
  demand(typeof positive === typeof actual[0], "positive", `must be of the labels' type, ${typeof actual[0]}`);
  demand(classes.size <= 2, "actual, predicted", `hold ${classes.size - 1} labels besides positive, not 1`);
  demand(typeof positive === "string" || Number.isInteger(positive), "positive", "must be an integer or a string");
  checkClasses([...classes], actual, predicted);
  const [tp, fn, fp, tn] = cells;
  return { tp, fn, fp, tn };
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

export function metricsOfConfusion({ labels, matrix }: Confusion): MulticlassMetrics {
  const outcomes = outcomesByClass(matrix);
  const scores = outcomes.map(metricsOfOutcomes);
  const precision = scores.map((one) => one.precision);
  const recall = scores.map((one) => one.recall);
  const f1 = scores.map((one) => one.f1);
  const classCounts = matrix.map(sum);
  const accuracy = sum(outcomes.map(({ tp }) => tp)) / sum(classCounts);
  return {
    labels,
    precision,
    recall,
    f1,
    accuracy,
    balancedAccuracy: macroAverage(recall.filter((_, j) => classCounts[j] > 0)),
    macroPrecision: macroAverage(precision),
    macroRecall: macroAverage(recall),
    macroF1: macroAverage(f1),
    weightedF1: dot(classCounts, f1) / sum(classCounts),
    // Each wrong row is one FP and one FN, so the summed counts give the accuracy again.
    microF1: accuracy,
  };
}

export function multiclassMetrics(actual: readonly Label[], predicted: readonly Label[]): MulticlassMetrics {
  return metricsOfConfusion(confusionMatrix(actual, predicted));
}

export default {
  "metrics.confusion": { run: ({ actual, predicted }) => confusionMatrix(actual, predicted) },
  "metrics.binary": { run: ({ actual, predicted, positive }) => binaryMetrics(actual, predicted, positive) },
  "metrics.multiclass": { run: ({ actual, predicted }) => multiclassMetrics(actual, predicted) },
} satisfies OperationsFor<typeof contracts>;
