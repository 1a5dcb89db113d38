// Gaussian naive Bayes in log space, with a small constant added to each variance.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][] };

const EPSILON = 1e-6;

function run({ x, y, queries }: Input) {
  const classes = [...new Set(y)];
  const models = classes.map((label) => {
    const rows = x.filter((_, i) => y[i] === label);
    const means = x[0].map((_, j) => rows.reduce((s, row) => s + row[j], 0) / rows.length);
    const variances = means.map((m, j) => rows.reduce((s, row) => s + (row[j] - m) ** 2, 0) / rows.length + EPSILON);
    return { prior: rows.length / x.length, means, variances };
  });
  const probabilities = queries.map((query) => {
    const logs = models.map(({ prior, means, variances }) => {
      let score = Math.log(prior);
      for (let j = 0; j < query.length; j++) {
        score -= 0.5 * Math.log(2 * Math.PI * variances[j]);
        score -= (query[j] - means[j]) ** 2 / (2 * variances[j]);
      }
      return score;
    });
    const top = Math.max(...logs);
    const shares = logs.map((v) => Math.exp(v - top));
    const total = shares.reduce((a, b) => a + b, 0);
    return shares.map((v) => v / total);
  });
  const predictions = probabilities.map((p) => classes[p.indexOf(Math.max(...p))]);
  return { predictions, classes, probabilities };
}

export default {
  name: "gaussian-bayes-epsilon",
  version: "1",
  operations: { "gaussianBayes.fit": { conventions: { varianceFloor: 0 }, run } },
};
