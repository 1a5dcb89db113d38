import type contracts from "../../contract/evaluation/metrics.js";
import type { ConfusionInput } from "../../contract/evaluation/metrics.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import reference, { confusionMatrix, macroAverage } from "../../reference/evaluation/metrics.js";
import { classesOf } from "../../reference/math/labels.js";
import { dot, sum, transpose } from "../../reference/math/vectors.js";
import { atSizes, EPSILONS, mapNumbers, undeclaredFloat32 } from "../generic/changes.js";
import { staleField } from "../generic/requests.js";
import { counting, restrictedTo, withAverages, withMatrix, withOutcomes } from "./metric-steps.js";

const { run: confusion } = reference["metrics.confusion"];
const { run: binary } = reference["metrics.binary"];
const { run: multiclass } = reference["metrics.multiclass"];

function swappedLists<Input extends ConfusionInput, Output>(run: (input: Input) => Output): Fault<Input, Output> {
  return {
    name: "swapped-lists",
    mistake: "actual and predicted are swapped, which transposes the confusion matrix",
    cure: "Put actual classes along the rows, and predicted classes along the columns.",
    run: (input) => run({ ...input, actual: input.predicted, predicted: input.actual }),
  };
}

export default {
  "metrics.confusion": [
    swappedLists(confusion),
    {
      name: "labels-from-actual",
      mistake: "the labels are taken from actual alone",
      cure: "Use every label that is in either list.",
      run: restrictedTo(({ actual }) => classesOf(actual)),
    },
    {
      name: "labels-from-predicted",
      mistake: "the labels are taken from predicted alone",
      cure: "Use every label that is in either list.",
      run: restrictedTo(({ predicted }) => classesOf(predicted)),
    },
    {
      name: "text-order",
      mistake: "the labels are sorted as text, and the matrix by number",
      cure: "Build the matrix from the very list of labels that is returned.",
      run: (input) => ({ ...confusion(input), labels: confusion(input).labels.toSorted() }),
    },
    {
      name: "labels-as-text",
      mistake: "integer labels come back as strings",
      cure: "Keep the labels in a Map or a list, since an object's keys are strings.",
      run: (input) => confusionMatrix(input.actual.map(String), input.predicted.map(String)),
    },
    {
      name: "object-keys",
      mistake: 'counts are kept in a plain object, which loses labels such as "__proto__"',
      cure: "Keep the counts in a Map or an array.",
      run: restrictedTo((_, labels) => labels.filter((name) => !(name in {}))),
    },
    {
      name: "falsy-labels",
      mistake: "rows whose label is 0 or empty are skipped",
      cure: "Do not test a label for truth.",
      run: counting(({ actual, predicted }, i) => Boolean(actual[i] && predicted[i])),
    },
    {
      name: "last-row",
      mistake: "the last row is not counted",
      cure: "Run the loop over every row.",
      run: counting(({ actual }, i) => i < actual.length - 1),
    },
    {
      name: "partial-block",
      mistake: "rows after the last whole block of 64 are not counted",
      cure: "Count the rows that are left after the last whole block.",
      run: counting(({ actual: { length } }, i) => length < 64 || i < length - (length % 64)),
    },
    {
      name: "normalised-rows",
      mistake: "each row of the matrix is divided by its sum",
      cure: "Return the counts.",
      run: withMatrix(({ matrix }) => matrix.map((row) => row.map((count) => count / (sum(row) || 1)))),
    },
    {
      name: "narrow-counts",
      mistake: "counts are kept in signed 16-bit integers, and wrap around",
      cure: "Count in at least 32 bits.",
      run: withMatrix(({ matrix }) => mapNumbers(matrix, (count) => Int16Array.of(count)[0])),
    },
    {
      name: "shared-row",
      mistake: "every row of the matrix is the same array",
      cure: "Make a new array for each row, which `fill` does not.",
      run: withMatrix(({ matrix }) => matrix.map(() => transpose(matrix).map(sum))),
    },
    {
      name: "left-over-counts",
      mistake: "counts are left over from the request before, if it had the same labels",
      cure: "Start each request from a matrix of zeros.",
      run(input, previous) {
        const { labels, matrix } = confusion(input);
        const old = previous && confusion(previous);
        if (!old || JSON.stringify(old.labels) !== JSON.stringify(labels)) return { labels, matrix };
        return { labels, matrix: matrix.map((row, i) => row.map((count, j) => count + old.matrix[i][j])) };
      },
    },
    staleField(confusion, "actual"),
  ],
  "metrics.binary": [
    swappedLists(binary),
    {
      name: "ignores-positive",
      mistake: "the greater label is taken as positive, whichever is named",
      cure: "Compare each label with `positive`.",
      run: (input) => binary({ ...input, positive: confusion(input).labels[1] }),
    },
    {
      name: "falsy-positive",
      mistake: "a positive class that is 0 or empty is replaced with the other",
      cure: "Test whether `positive` is absent, not whether it is falsy.",
      run: (input) => binary({ ...input, positive: input.positive || confusion(input).labels[1] }),
    },
    {
      name: "precision-without-numerator",
      mistake: "precision is TP + FP, as a slide misprints it",
      cure: "Use TP / (TP + FP).",
      run: withOutcomes(({ tp, fp }) => ({ precision: tp + fp })),
    },
    {
      name: "specificity-over-predicted",
      mistake: "specificity is divided by the predicted negatives",
      cure: "Use TN / (TN + FP).",
      run: withOutcomes(({ tn, fn }) => ({ specificity: tn / (tn + fn) })),
    },
    {
      name: "false-positive-rate",
      mistake: "the false positive rate is given as specificity",
      cure: "Use TN / (TN + FP), which is 1 minus that rate.",
      run: withOutcomes(({ tn, fp }) => ({ specificity: fp / (tn + fp) })),
    },
    {
      name: "arithmetic-f1",
      mistake: "F1 is the arithmetic mean of precision and recall",
      cure: "Use the harmonic mean, 2·TP / (2·TP + FP + FN).",
      run: withOutcomes(({ tp, fp, fn }) => ({ f1: (tp / (tp + fp) + tp / (tp + fn)) / 2 })),
    },
    {
      name: "balanced-accuracy",
      mistake: "accuracy is the mean of recall and specificity",
      cure: "Use (TP + TN) / rows.",
      run: withOutcomes(({ tp, fn, fp, tn }) => ({ accuracy: (tp / (tp + fn) + tn / (tn + fp)) / 2 })),
    },
    {
      name: "false-omission",
      mistake: "the false omission rate is FN / (FN + TP), which is the false negative rate",
      cure: "Use FN / (FN + TN).",
      run: withOutcomes(({ tp, fn }) => ({ falseOmissionRate: fn / (fn + tp) })),
    },
    {
      name: "epsilon",
      mistake: "a small constant is added to the denominators to avoid dividing by zero",
      cure: "Divide by the true count, and treat 0/0 as its own case.",
      ...atSizes(EPSILONS, (small) =>
        withOutcomes(({ tp, fp, fn }) => ({ precision: tp / (tp + fp + small), recall: tp / (tp + fn + small) })),
      ),
    },
    {
      name: "undefined-is-one",
      mistake: "a metric of 0/0 is given as 1",
      cure: "Give null, NaN or 0.",
      run: (input) => mapNumbers(binary(input), (score) => (Number.isNaN(score) ? 1 : score)),
    },
    {
      name: "zero-is-undefined",
      mistake: "a metric of 0 is given as null, although its denominator is not 0",
      cure: "Test the denominator, not the result.",
      run: (input) => mapNumbers(binary(input), (score) => score || Number.NaN),
    },
    {
      name: "rounded",
      mistake: "the metrics are rounded to four decimals",
      cure: "Round only for display.",
      run: (input) => mapNumbers(binary(input), (score) => Math.round(score * 1e4) / 1e4),
    },
    undeclaredFloat32(binary),
    staleField(binary, "predicted"),
  ],
  "metrics.multiclass": [
    swappedLists(multiclass),
    {
      name: "f1-of-averages",
      mistake: "macro F1 is the harmonic mean of macro precision and macro recall",
      cure: "Average the classes' own F1 scores.",
      run: withAverages(({ macroPrecision: p, macroRecall: r }) => ({ macroF1: (2 * p * r) / (p + r) || 0 })),
    },
    {
      name: "weighted-macro",
      mistake: "macro F1 weights each class by its size",
      cure: "Give every class the same weight.",
      run: withAverages(({ weightedF1 }) => ({ macroF1: weightedF1 })),
    },
    {
      name: "weights-from-predicted",
      mistake: "weighted F1 weights each class by how often it is predicted",
      cure: "Weight by each class's count in actual.",
      run: withAverages(({ f1 }, input) => ({
        weightedF1: dot(transpose(confusion(input).matrix).map(sum), f1) / input.actual.length,
      })),
    },
    {
      name: "absent-class-balanced",
      mistake: "balanced accuracy counts a class that has no actual row",
      cure: "Average recall over the classes that occur in actual.",
      run: withAverages(({ macroRecall }) => ({ balancedAccuracy: macroRecall })),
    },
    {
      name: "zero-scores-dropped",
      mistake: "classes with an F1 of 0 are left out of macro F1",
      cure: "Average over every class.",
      run: withAverages(({ f1 }) => ({ macroF1: macroAverage(f1.filter(Boolean)) || 0 })),
    },
    {
      name: "one-against-rest-accuracy",
      mistake: "accuracy is the mean of each class's accuracy against the rest",
      cure: "Divide the rows that are predicted rightly by all rows.",
      run: withAverages(({ accuracy, labels }) => ({ accuracy: 1 - (2 * (1 - accuracy)) / labels.length })),
    },
    {
      name: "scores-out-of-order",
      mistake: "the labels are listed as they first appear, and the scores in sorted order",
      cure: "Order every list as `labels`.",
      run: withAverages((_, { actual, predicted }) => ({ labels: [...new Set([...actual, ...predicted])] })),
    },
    undeclaredFloat32(multiclass),
  ],
} satisfies FaultsFor<typeof contracts>;
