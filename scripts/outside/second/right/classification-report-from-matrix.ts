// A classification report from the diagonal and the margins of the confusion matrix.
type Label = string | number;
type Input = { actual: Label[]; predicted: Label[] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

const safeDivide = (a: number, b: number): number => (b === 0 ? 0 : a / b);

function run({ actual, predicted }: Input) {
  const labels = [...new Set([...actual, ...predicted])];
  const cm = labels.map((a) => labels.map((p) => actual.filter((v, i) => v === a && predicted[i] === p).length));
  const diag = cm.map((row, c) => row[c]);
  const support = cm.map(sum);
  const called = transpose(cm).map(sum);
  const precision = diag.map((tp, c) => safeDivide(tp, called[c]));
  const recall = diag.map((tp, c) => safeDivide(tp, support[c]));
  const f1 = precision.map((p, c) => safeDivide(2 * p * recall[c], p + recall[c]));
  return {
    labels,
    precision,
    recall,
    f1,
    accuracy: sum(diag) / actual.length,
    macroPrecision: mean(precision),
    macroRecall: mean(recall),
    macroF1: mean(f1),
    weightedF1: dot(f1, support) / actual.length,
  };
}

export default {
  name: "classification-report-from-matrix",
  version: "1",
  operations: { "metrics.multiclass": { run } },
};
