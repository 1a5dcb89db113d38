/**
 * The confusion matrix, and the scores of a classifier that are ratios of its counts. Each takes time in proportion
 * to the rows. A ratio of 0/0 is NaN. See spec/metrics.md.
 */
import type contracts from "../../contract/evaluation/metrics.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkLabels, checkList, demand } from "../math/arguments.js";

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
const TOO_MANY_CLASSES = `hold over ${MOST_CLASSES} distinct labels`;
/** Searching this many labels is quicker than hashing one. */
const FEW_CLASSES = 16;

/** Checking the distinct labels is enough. The whole lists are read only to name the row at fault. */
function checkClasses(classes: readonly Label[], actual: readonly Label[], predicted: readonly Label[]): void {
  if (classes.every(Number.isInteger) || classes.every((name) => typeof name === "string")) return;
  checkLabels("actual", actual);
  checkLabels("predicted", predicted);
  demand(false, "predicted", `holds ${typeof predicted[0]}s, but actual holds ${typeof actual[0]}s`);
}

/** A label's position in `appeared`, to which a new label is added. `later` holds the positions past the first few. */
function numberOf(name: Label, appeared: Label[], later: Map<Label, number>): number {
  const few = Math.min(appeared.length, FEW_CLASSES);
  for (let position = 0; position < few; position++) if (appeared[position] === name) return position;
  const known = later.get(name);
  if (known !== undefined) return known;
  demand(appeared.length < MOST_CLASSES, "actual, predicted", TOO_MANY_CLASSES);
  if (few === FEW_CLASSES) later.set(name, appeared.length);
  return appeared.push(name) - 1;
}

/** The labels of both lists in ascending order, and the count of each pair of them. */
export function confusionMatrix(actual: readonly Label[], predicted: readonly Label[]): Confusion {
  checkList("actual", actual);
  checkList("predicted", predicted, actual.length);
  // Classes are numbered as they appear, so that each label is looked up only once.
  const later = new Map<Label, number>();
  const appeared: Label[] = [];
  const pairs = new Array<number>(actual.length);
  for (let i = 0; i < actual.length; i++) {
    const row = numberOf(actual[i], appeared, later);
    const column = predicted[i] === actual[i] ? row : numberOf(predicted[i], appeared, later);
    pairs[i] = row * MOST_CLASSES + column;
  }
  checkClasses(appeared, actual, predicted);
  const labels = appeared.toSorted((a, b) => (a < b ? -1 : 1));
  const positions = appeared.map((name) => labels.indexOf(name));
  const emptyRow = labels.map(() => 0);
  const matrix = labels.map(() => emptyRow.slice());
  for (const pair of pairs) matrix[positions[Math.floor(pair / MOST_CLASSES)]][positions[pair % MOST_CLASSES]]++;
  return { labels, matrix };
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
  let total = 0;
  for (const score of scores) total += score || 0;
  return total / scores.length;
}

/** Each class against the rest: TP is its diagonal cell, TP + FN its row's sum, and TP + FP its column's. */
function metricsOfConfusion({ labels, matrix }: Confusion): MulticlassMetrics {
  const precision: number[] = [];
  const recall: number[] = [];
  const f1: number[] = [];
  let [rows, right, weightedTotal] = [0, 0, 0];
  for (let j = 0; j < matrix.length; j++) {
    const tp = matrix[j][j];
    let actualCount = 0;
    let predictedCount = 0;
    for (let other = 0; other < matrix.length; other++) {
      actualCount += matrix[j][other];
      predictedCount += matrix[other][j];
    }
    precision.push(tp / predictedCount);
    recall.push(tp / actualCount);
    f1.push((2 * tp) / (actualCount + predictedCount));
    rows += actualCount;
    right += tp;
    weightedTotal += actualCount * f1[j];
  }
  return {
    labels,
    precision,
    recall,
    f1,
    accuracy: right / rows,
    balancedAccuracy: macroAverage(recall.filter(Number.isFinite)),
    macroPrecision: macroAverage(precision),
    macroRecall: macroAverage(recall),
    macroF1: macroAverage(f1),
    weightedF1: weightedTotal / rows,
    // Each wrong row is one FP and one FN, so the summed counts give the accuracy again.
    microF1: right / rows,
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
