// Gaussian naive Bayes from each class's means and sample standard deviations.
type Label = string | number;
type Summary = { mean: number; stdev: number };

function summarise(values: number[]): Summary {
  const mean = values.reduce((a, b) => a + b, 0) / values.length;
  const squares = values.reduce((s, v) => s + (v - mean) ** 2, 0);
  return { mean, stdev: Math.sqrt(squares / (values.length - 1)) || 1e-9 };
}

function logDensity(value: number, { mean, stdev }: Summary): number {
  const z = (value - mean) / stdev;
  return -0.5 * z * z - Math.log(stdev * Math.sqrt(2 * Math.PI));
}

function run({ x, y, queries }: { x: number[][]; y: Label[]; queries: number[][] }) {
  const groups = Map.groupBy(x, (_, i) => y[i]);
  const model = [...groups].map(([label, rows]) => ({
    label,
    prior: rows.length / x.length,
    summaries: rows[0].map((_, j) => summarise(rows.map((row) => row[j]))),
  }));
  const predictions = queries.map((query) => {
    let bestLabel = y[0];
    let bestScore = -Infinity;
    for (const { label, prior, summaries } of model) {
      const score = query.reduce((s, v, j) => s + logDensity(v, summaries[j]), Math.log(prior));
      if (score > bestScore) {
        bestScore = score;
        bestLabel = label;
      }
    }
    return bestLabel;
  });
  return { predictions };
}

export default {
  name: "gaussian-bayes-summaries",
  version: "1",
  operations: { "gaussianBayes.fit": { conventions: { variance: "sample", varianceFloor: 0 }, run } },
};
