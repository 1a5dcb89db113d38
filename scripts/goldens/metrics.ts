import type contracts from "../../src/contract/evaluation/metrics.js";
import type { ConfusionInput } from "../../src/contract/evaluation/metrics.js";
import type { Label, Matrix } from "../../src/core/fields.js";
import type { GoldenCasesFor } from "./golden-cases.js";

/** The rows that a confusion matrix counts. */
function rowsOf(labels: readonly Label[], matrix: Matrix): ConfusionInput {
  const pairs = matrix.flatMap((row, i) => row.flatMap((count, j) => Array.from({ length: count }, () => [labels[i], labels[j]])));
  return { actual: pairs.map(([actual]) => actual), predicted: pairs.map(([, predicted]) => predicted) };
}

const cats = rowsOf(["cat", "other"], [[9, 1], [4, 6]]);
const ninetyNineToOne = rowsOf([0, 1], [[99, 0], [1, 0]]);
const riceRows = { actual: [1, 2, 1, 3], predicted: [1, 2, 2, 1] };
const digits = rowsOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 0], [
  [191, 0, 0, 5, 1, 0, 1, 0, 2, 0],
  [0, 188, 2, 0, 0, 1, 3, 0, 0, 6],
  [0, 3, 191, 0, 1, 0, 2, 0, 3, 0],
  [8, 0, 0, 187, 4, 0, 1, 0, 0, 0],
  [0, 0, 0, 0, 193, 0, 0, 0, 7, 0],
  [0, 0, 0, 0, 1, 196, 0, 2, 0, 1],
  [2, 2, 0, 2, 0, 1, 190, 0, 1, 2],
  [0, 1, 0, 0, 1, 2, 2, 196, 0, 0],
  [5, 0, 2, 0, 8, 0, 3, 0, 179, 3],
  [1, 4, 0, 0, 0, 1, 1, 0, 1, 192],
]);
const onlyPredicted = { actual: [0, 0, 1, 1], predicted: [0, 2, 1, 1] };
const objectKeys = rowsOf(["__proto__", "constructor", ""], [[2, 1, 0], [0, 1, 0], [1, 0, 3]]);

export default {
  "metrics.confusion": [
    { id: "metric.cats/matrix", tier: "core", catches: "Predicted classes along the rows.", input: cats },
    { id: "metric.99-1/matrix", tier: "core", catches: "Leaving out a class that is never predicted.", input: ninetyNineToOne },
    { id: "metric.rice-rows/matrix", tier: "core", catches: "Labels used as positions from 0.", input: riceRows },
    { id: "confusion.digits/matrix", tier: "core", catches: "Miscounting on ten classes and 2,002 rows.", input: digits },
    { id: "confusion.counts/only-predicted", tier: "core", catches: "Taking the labels from `actual` alone.", input: onlyPredicted },
    { id: "confusion.counts/one-row", tier: "edge", catches: "Assuming at least two classes.", input: { actual: [0], predicted: [0] } },
    { id: "confusion.counts/text-order", tier: "edge", catches: "Labels sorted as text beside a matrix sorted by number.", input: rowsOf([10, 2, -1], [[1, 2, 0], [0, 3, 0], [1, 0, 0]]) },
    { id: "confusion.counts/object-keys", tier: "edge", catches: "Counts kept in a plain object.", input: objectKeys },
    { id: "confusion.counts/joined-keys", tier: "edge", catches: "A pair of labels joined into one key.", input: { actual: ["a", "a,a", "a,a"], predicted: ["a,a", "a", "a"] } },
  ],
  "metrics.binary": [
    { id: "metric.cats/scores", tier: "core", catches: "Any wrong formula: the four counts all differ.", input: { ...cats, positive: "cat" } },
    { id: "metric.positive-class/cats-negative", tier: "core", catches: "Ignoring which class is positive.", input: { ...cats, positive: "other" } },
    { id: "metric.99-1/majority-positive", tier: "core", catches: "Taking a positive class of 0 for none.", input: { ...ninetyNineToOne, positive: 0 } },
    { id: "balance.majority/minority-positive", tier: "edge", catches: "An error, or a precision of 1, when nothing is predicted positive.", input: { ...ninetyNineToOne, positive: 1 } },
    { id: "metric.formulas/false-omission", tier: "core", catches: "FN / (FN + TP) as the false omission rate.", input: { actual: [1, 1, 0, 0, 0, 0], predicted: [1, 0, 0, 0, 0, 0], positive: 1 } },
    { id: "metric.formulas/no-actual-positive", tier: "edge", catches: "An error, or a recall of 1, when no row is positive.", input: { actual: [0, 0, 0], predicted: [0, 1, 0], positive: 1 } },
    { id: "metric.formulas/no-actual-negative", tier: "edge", catches: "An error, or a specificity of 1, when no row is negative.", input: { actual: [1, 1, 1], predicted: [0, 1, 1], positive: 1 } },
    { id: "metric.formulas/all-wrong", tier: "edge", catches: "An error when precision and recall are both 0.", input: { actual: [0, 1], predicted: [1, 0], positive: 1 } },
    { id: "metric.positive-class/signs", tier: "edge", catches: "Assuming that the negative class is 0.", input: { ...rowsOf([1, -1], [[3, 1], [2, 4]]), positive: 1 } },
  ],
  "metrics.multiclass": [
    { id: "metric.rice-rows/scores", tier: "core", catches: "Averages that mishandle a class which is never predicted.", input: riceRows },
    { id: "confusion.digits/scores", tier: "core", catches: "Assuming that the classes are equal in size.", input: digits },
    { id: "metric.averages/uneven", tier: "core", catches: "One kind of average in place of another.", input: rowsOf([0, 1, 2], [[5, 2, 1], [1, 2, 0], [0, 1, 1]]) },
    { id: "balance.majority/balanced-accuracy", tier: "core", catches: "Plain accuracy in place of balanced accuracy.", input: ninetyNineToOne },
    { id: "metric.averages/only-predicted", tier: "edge", catches: "A class with no actual row counted in balanced accuracy.", input: onlyPredicted },
    { id: "metric.averages/object-keys", tier: "edge", catches: "Counts kept in a plain object.", input: objectKeys },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
