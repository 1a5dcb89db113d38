// Accuracy, precision, recall, specificity and F1 from boolean masks.
type Label = string | number;
type Input = { actual: Label[]; predicted: Label[]; positive: Label };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const EPS = 1e-12;
const not = (mask: number[]): number[] => mask.map((v) => 1 - v);

function run({ actual, predicted, positive }: Input) {
  const yTrue = actual.map((v) => Number(v === positive));
  const yPred = predicted.map((v) => Number(v === positive));
  const tp = dot(yTrue, yPred);
  const tn = dot(not(yTrue), not(yPred));
  const fp = dot(not(yTrue), yPred);
  const fn = dot(yTrue, not(yPred));
  const precision = tp / (tp + fp + EPS);
  const recall = tp / (tp + fn + EPS);
  const f1 = (2 * precision * recall) / (precision + recall + EPS);
  return { accuracy: (tp + tn) / actual.length, precision, recall, specificity: tn / (tn + fp + EPS), f1 };
}

export default { name: "precision-recall-epsilon", version: "1", operations: { "metrics.binary": { run } } };
