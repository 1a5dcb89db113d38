// A classification report, each class against the rest, with an epsilon in the denominators.
type Label = string | number;

const EPSILON = 1e-9;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function run({ actual, predicted }: { actual: Label[]; predicted: Label[] }) {
  const labels = [...new Set([...actual, ...predicted])];
  const hits = labels.map((label) => actual.filter((a, i) => a === label && predicted[i] === label).length);
  const support = labels.map((label) => actual.filter((a) => a === label).length);
  const called = labels.map((label) => predicted.filter((p) => p === label).length);
  const precision = hits.map((tp, c) => tp / (called[c] + EPSILON));
  const recall = hits.map((tp, c) => tp / (support[c] + EPSILON));
  const f1 = precision.map((p, c) => (2 * p * recall[c]) / (p + recall[c] + EPSILON));
  return {
    labels,
    precision,
    recall,
    f1,
    accuracy: hits.reduce((a, b) => a + b, 0) / actual.length,
    macroF1: mean(f1),
    weightedF1: f1.reduce((s, f, c) => s + f * support[c], 0) / actual.length,
  };
}

export default { name: "metrics-multiclass-epsilon", version: "1", operations: { "metrics.multiclass": { run } } };
