/** A classifier's metrics, worked: the counts of rows, and each ratio of them. */
import type contracts from "../../contract/evaluation/metrics.js";
import type {
  BinaryMetricsInput,
  BinaryMetricsOutput,
  ConfusionInput,
  ConfusionOutput,
  MulticlassMetricsOutput,
} from "../../contract/evaluation/metrics.js";
import type { Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { WorkingsFor } from "../../core/working.js";
import { confusionMatrix } from "../../reference/evaluation/metrics.js";
import { sum, transpose } from "../../reference/math/vectors.js";
import { BINARY_STAGES, CONFUSION_STAGES, harmonicMean, MULTICLASS_STAGES } from "./metric-stages.js";
import { comparedLists, type Pen, pair } from "./pairs.js";

function confusion(input: ConfusionInput, pen: Pen): ConfusionOutput {
  const { labels, matrix: counts } = confusionMatrix(...comparedLists(input, pen));
  const matrix = pen.step("a count in the confusion matrix", counts);
  pen.say`count the rows of each actual class that were predicted as each of ${labels}, in any one order`;
  for (const [i, name] of labels.entries()) pen.say`  actual ${show(name)}: ${matrix[i]}`;
  return { labels, matrix };
}

function ratio(name: string, formula: string, above: number, below: number, pen: Pen): number {
  const [part, whole] = [pen.step(`the numerator of ${name}`, above), pen.step(`the denominator of ${name}`, below)];
  const value = pen.step(name, whole === 0 ? 0 : part / whole);
  if (whole === 0) pen.say`  ${name} = ${formula} = 0 / 0, for which 0, NaN and null are all accepted`;
  else pen.say`  ${name} = ${formula} = ${part} / ${whole} = ${value}`;
  return value;
}

function scoresOfClass(tp: number, fp: number, fn: number, pen: Pen): Record<"precision" | "recall" | "f1", number> {
  const predicted = pen.step("the number of predicted positives (TP + FP)", tp + fp);
  const actual = pen.step("the number of actual positives (TP + FN)", tp + fn);
  const [precision, recall] = pair(
    "the two results, precision and recall,",
    ratio("precision", "TP / (TP + FP)", tp, predicted, pen),
    ratio("recall", "TP / (TP + FN)", tp, actual, pen),
    pen,
  );
  pen.step("the plain mean of precision and recall", (precision + recall) / 2);
  const f1 = ratio("F1", "2·precision·recall / (precision + recall)", 2 * precision * recall, precision + recall, pen);
  return { precision, recall, f1 };
}

function binary(input: BinaryMetricsInput, pen: Pen): BinaryMetricsOutput {
  const { say, step } = pen;
  const [actual, predicted] = comparedLists(input, pen);
  const side = step("the choice of which class is positive", true);
  const [is, said] = [actual, predicted].map((list) => list.map((label) => (label === input.positive) === side));
  const count = (name: string, isPositive: boolean, saidPositive: boolean): number => {
    const rows = [...is.keys()].filter((i) => is[i] === isPositive && said[i] === saidPositive);
    say`  ${name}, actually ${isPositive ? "positive" : "negative"} and predicted ${saidPositive ? "positive" : "negative"}: rows ${rows}, so ${rows.length}`;
    return rows.length;
  };
  say`the positive class is ${show(input.positive)}`;
  const tp = step("the count of true positives", count("TP", true, true));
  const tn = step("the count of true negatives", count("TN", false, false));
  const fp = step("the count of false positives", count("FP", false, true));
  const fn = step("the count of false negatives", count("FN", true, false));
  const negatives = step("the number of actual negatives (TN + FP)", tn + fp);
  const cleared = step("the number of predicted negatives (TN + FN)", tn + fn);
  say`the metrics are ratios of these counts`;
  return {
    accuracy: ratio("accuracy", "(TP + TN) / rows", tp + tn, tp + tn + fp + fn, pen),
    ...scoresOfClass(tp, fp, fn, pen),
    specificity: ratio("specificity", "TN / (TN + FP)", tn, negatives, pen),
    negativePredictiveValue: ratio("the negative predictive value", "TN / (TN + FN)", tn, cleared, pen),
    falseOmissionRate: ratio("the false omission rate", "FN / (TN + FN)", fn, cleared, pen),
  };
}

function multiclass(input: ConfusionInput, pen: Pen): MulticlassMetricsOutput {
  const { say, step, each, profile } = pen;
  const silent: Pen = { ...pen, say() {} };
  const { labels, matrix } = confusion(input, silent);
  const [actualCounts, predictedCounts] = [matrix.map(sum), transpose(matrix).map(sum)];
  say`each class in turn is positive: precision = TP / (TP + FP), recall = TP / (TP + FN)`;
  say`F1 = 2·precision·recall / (precision + recall), and 0 / 0 may be given as 0, NaN or null`;
  const scores = labels.map((name, k) => {
    const tp = step("the count of true positives", matrix[k][k]);
    const fp = step("the count of false positives", predictedCounts[k] - matrix[k][k]);
    const fn = step("the count of false negatives", actualCounts[k] - matrix[k][k]);
    const one = scoresOfClass(tp, fp, fn, silent);
    say`  ${show(name)}: TP = ${tp}, FP = ${fp}, FN = ${fn}, so precision = ${one.precision}, recall = ${one.recall}, F1 = ${one.f1}`;
    return one;
  });
  const [precision, recall, f1] = (["precision", "recall", "f1"] as const).map((key) => scores.map((one) => one[key]));
  function average(name: string, values: Vector, note = ""): number {
    const total = sum(each("the classes in an average", values));
    const count = step(`the divisor of ${name}`, step("the number of classes in an average", values.length));
    const value = step(name, total / count);
    say`${name}${note} = Σ ${values} / ${count} = ${value}`;
    return value;
  }
  const isSkipped = profile.conventions.undefinedScores === "skipped";
  const counted = (values: Vector, counts: Vector): Vector => values.filter((_, k) => !isSkipped || counts[k] > 0);
  const note = isSkipped ? ", leaving out each 0 / 0," : "";
  const rows = sum(actualCounts);
  const right = step("the number of right predictions", sum(matrix.map((row, k) => row[k])));
  const accuracy = step("accuracy", right / step("the denominator of accuracy", rows));
  say`accuracy = right rows / rows = ${right} / ${rows} = ${accuracy}`;
  const macroPrecision = average("macro precision", counted(precision, predictedCounts), note);
  const macroRecall = average("macro recall", counted(recall, actualCounts), note);
  const present = recall.filter((_, k) => actualCounts[k] > 0);
  const balancedAccuracy = average("balanced accuracy", present, ", the mean recall of the classes in actual,");
  step("the harmonic mean of macro precision and macro recall", harmonicMean(macroPrecision, macroRecall));
  const macroF1 = average("macro F1", f1);
  step("the class's count among the predictions", predictedCounts);
  const terms = step("a class's weight in weighted F1", actualCounts).map((count, k) => count * f1[k]);
  const weightedF1 = step("weighted F1", sum(terms) / step("the divisor of weighted F1", rows));
  say`weighted F1 = Σ (count in actual · F1) / rows = Σ ${terms} / ${rows} = ${weightedF1}`;
  const microF1 = step("micro F1", right / rows);
  say`micro F1 = accuracy = ${microF1}, since each wrong row is one FP and one FN`;
  const averages = { accuracy, balancedAccuracy, macroPrecision, macroRecall, macroF1, weightedF1, microF1 };
  return { labels, precision, recall, f1, ...averages };
}

export default {
  "metrics.confusion": { work: confusion, stages: CONFUSION_STAGES },
  "metrics.binary": { work: binary, stages: BINARY_STAGES },
  "metrics.multiclass": { work: multiclass, stages: MULTICLASS_STAGES },
} satisfies WorkingsFor<typeof contracts>;
