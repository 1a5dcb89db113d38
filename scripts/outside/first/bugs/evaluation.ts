import type { Bug } from "../../bug.js";

export default [
  {
    name: "f1-without-two",
    file: "metrics-binary-epsilon",
    truth: "F1 lacks its factor of 2.",
    edits: [["(2 * precision * recall)", "(precision * recall)"]],
  },
  {
    name: "false-positives-and-negatives-swapped",
    file: "metrics-binary-guarded",
    truth: "False positives and false negatives are swapped.",
    edits: [
      ["fp = cell(false, true)", "fp = cell(true, false)"],
      ["fn = cell(true, false)", "fn = cell(false, true)"],
    ],
  },
  {
    name: "specificity-over-predicted-negatives",
    file: "metrics-binary-guarded",
    truth: "Specificity divides by TN + FN, which gives the negative predictive value.",
    edits: [["tn + fp", "tn + fn"]],
  },
  {
    name: "positive-class-always-one",
    file: "metrics-binary-guarded",
    truth: "It takes 1 as the positive class, whatever is named.",
    edits: [
      ["(label === positive)", "(label === 1)"],
      ["(predicted[i] === positive)", "(predicted[i] === 1)"],
    ],
  },
  {
    name: "weighted-f1-by-predicted-counts",
    file: "metrics-multiclass-epsilon",
    truth: "The weighted F1 weights each class by its predicted count.",
    edits: [["f * support[c]", "f * called[c]"]],
  },
  {
    name: "macro-f1-of-averages",
    file: "metrics-multiclass-epsilon",
    truth: "Macro F1 is the harmonic mean of macro precision and macro recall.",
    edits: [["mean(f1)", "(2 * mean(precision) * mean(recall)) / (mean(precision) + mean(recall) + EPSILON)"]],
  },
  {
    name: "confusion-transposed",
    file: "confusion-index-map",
    truth: "Predicted classes run down the side and actual ones along the top.",
    edits: [["matrix[row][column]", "matrix[column][row]"]],
  },
  {
    name: "confusion-rows-shared",
    file: "confusion-index-map",
    truth: "Every row of the matrix is the same array.",
    edits: [
      [
        "labels.map(() => new Array(labels.length).fill(0))",
        "new Array(labels.length).fill(new Array(labels.length).fill(0))",
      ],
    ],
  },
  {
    name: "confusion-labels-from-actual-only",
    file: "confusion-index-map",
    truth: "A label that is only predicted gets no column, and is counted in the first.",
    edits: [["[...actual, ...predicted]", "actual"]],
  },
  {
    name: "r2-about-predicted-mean",
    file: "metrics-regression-sums",
    truth: "The total sum of squares is taken about the mean of the predictions.",
    edits: [["actual.reduce(", "predicted.reduce("]],
  },
  {
    name: "rmse-root-before-mean",
    file: "metrics-regression-sums",
    truth: "It takes the root before dividing by the rows.",
    edits: [["Math.sqrt(sse / n)", "Math.sqrt(sse) / n"]],
  },
  {
    name: "holdout-validation-overlaps-train",
    file: "holdout-clock-seed",
    truth: "The training part starts right after the test part, so it includes the validation rows.",
    edits: [["train: order.slice(testSize + validationSize)", "train: order.slice(testSize)"]],
  },
  {
    name: "holdout-validation-share-of-rest",
    file: "holdout-clock-seed",
    truth: "The validation share is taken of the rows left after the test part, rather than of all.",
    edits: [["(rows * validationPercent)", "((rows - testSize) * validationPercent)"]],
  },
  {
    name: "kfold-drops-remainder",
    file: "kfold-shuffled-blocks",
    truth: "Rows left over after equal folds are never tested.",
    edits: [[" + (f < rows % k ? 1 : 0)", ""]],
  },
  {
    name: "kfold-shuffle-never-stays",
    file: "kfold-shuffled-blocks",
    truth: "The shuffle never lets a row stay in place, so it is not uniform.",
    edits: [["state % (i + 1)", "state % i"]],
  },
  {
    name: "kfold-trains-on-later-rows-only",
    file: "kfold-shuffled-blocks",
    truth: "The training part leaves out the rows before the test fold.",
    edits: [["[...order.slice(0, start), ...order.slice(end)]", "order.slice(end)"]],
  },
  {
    name: "stratified-equal-counts",
    file: "stratified-per-class",
    truth: "Each class gives an equal number of test rows rather than an equal share.",
    edits: [["members.length * testPercent", "(y.length / new Set(y).size) * testPercent"]],
  },
  {
    name: "stratified-swap-loses-row",
    file: "stratified-per-class",
    truth: "The shuffle swaps without a temporary, so rows are duplicated and lost.",
    edits: [["[items[i], items[j]] = [items[j], items[i]];", "items[i] = items[j]; items[j] = items[i];"]],
  },
  {
    name: "leave-one-out-skips-last",
    file: "leave-one-out-loops",
    truth: "The last row never gets a fold.",
    edits: [["held < rows", "held < rows - 1"]],
  },
  {
    name: "oversample-returns-group-positions",
    file: "resample-random-rows",
    truth: "Extra rows are positions within the class rather than rows of the data.",
    edits: [["group[below(group.length)]", "below(group.length)"]],
  },
] satisfies Bug[];
