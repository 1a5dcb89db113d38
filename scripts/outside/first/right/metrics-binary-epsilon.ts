// Accuracy, precision, recall and F1, with an epsilon against division by zero.
type Label = string | number;
type Input = { actual: Label[]; predicted: Label[]; positive: Label };

const EPSILON = 1e-7;

function run({ actual, predicted, positive }: Input) {
  let tp = 0;
  let fp = 0;
  let fn = 0;
  let tn = 0;
  for (let i = 0; i < actual.length; i++) {
    if (predicted[i] === positive) {
      if (actual[i] === positive) tp++;
      else fp++;
    } else if (actual[i] === positive) fn++;
    else tn++;
  }
  const precision = tp / (tp + fp + EPSILON);
  const recall = tp / (tp + fn + EPSILON);
  const f1 = (2 * precision * recall) / (precision + recall + EPSILON);
  return { accuracy: (tp + tn) / actual.length, precision, recall, f1 };
}

export default { name: "metrics-binary-epsilon", version: "1", operations: { "metrics.binary": { run } } };
