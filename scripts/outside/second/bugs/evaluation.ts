import type { Bug } from "../../bug.js";

export default [
  {
    name: "confusion-labels-from-truth-only",
    file: "confusion-matrix-add-at",
    truth: "The labels come from the true classes only.",
    edits: [["unique([...actual, ...predicted])", "unique(actual)"]],
  },
  {
    name: "confusion-axes-swapped",
    file: "confusion-matrix-add-at",
    truth: "Rows are predicted classes and columns true ones.",
    edits: [["matrix[row][col]", "matrix[col][row]"]],
  },
  {
    name: "specificity-uses-false-negatives",
    file: "precision-recall-epsilon",
    truth: "Specificity divides by TN + FN.",
    edits: [["tn + fp + EPS", "tn + fn + EPS"]],
  },
  {
    name: "macro-f1-from-macro-averages",
    file: "classification-report-from-matrix",
    truth: "Macro F1 is the harmonic mean of macro precision and macro recall.",
    edits: [
      ["macroF1: mean(f1)", "macroF1: safeDivide(2 * mean(precision) * mean(recall), mean(precision) + mean(recall))"],
    ],
  },
  {
    name: "weighted-f1-by-predicted-counts",
    file: "classification-report-from-matrix",
    truth: "Weighted F1 weights each class by how often it is predicted.",
    edits: [["dot(f1, support)", "dot(f1, called)"]],
  },
  {
    name: "r2-arguments-swapped",
    file: "regression-scores-residuals",
    truth: "R squared is called with its arguments swapped.",
    edits: [["r2Score(actual, predicted)", "r2Score(predicted, actual)"]],
  },
  {
    name: "rmse-root-before-mean",
    file: "regression-scores-residuals",
    truth: "RMSE takes the root of the sum and then divides by the rows.",
    edits: [["Math.sqrt(mse)", "Math.sqrt(dot(residuals, residuals)) / residuals.length"]],
  },
  {
    name: "kfold-remainder-lost",
    file: "kfold-array-split",
    truth: "Every fold has the floor size, so the leftover rows are in no fold.",
    edits: [[" + (f < items.length % k ? 1 : 0)", ""]],
  },
  {
    name: "validation-end-is-its-size",
    file: "train-val-test-permutation",
    truth: "The validation slice ends at its size rather than at its start plus its size.",
    edits: [["slice(nTest, nTest + nVal)", "slice(nTest, nVal)"]],
  },
  {
    name: "permutation-never-stays-put",
    file: "train-val-test-permutation",
    truth: "The shuffle draws j below i, so it makes only single cycles.",
    edits: [["random() * (i + 1)", "random() * i"]],
  },
  {
    name: "stratified-positions-within-class",
    file: "stratified-split-per-class",
    truth: "It returns positions within each class rather than in the whole data.",
    edits: [["arange(y.length).filter((i) => y[i] === c)", "arange(y.filter((v) => v === c).length)"]],
  },
  {
    name: "undersample-with-replacement",
    file: "oversample-undersample-choice",
    truth: "Undersampling draws with replacement.",
    edits: [["Math.min(...counts), false", "Math.min(...counts), true"]],
  },
  {
    name: "unknown-category-wraps-to-last",
    file: "one-hot-eye-lookup",
    truth: "An unknown value's index of -1 picks the last category.",
    edits: [
      [
        "index >= 0 ? [...identity[index]] : zeros(identity.length)",
        "[...(identity.at(index) ?? zeros(identity.length))]",
      ],
    ],
  },
] satisfies Bug[];
