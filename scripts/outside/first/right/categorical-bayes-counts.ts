// Categorical naive Bayes by counting, with Laplace smoothing.
type Label = string | number;
type Input = { x: string[][]; y: Label[]; queries: string[][]; smoothing?: number };

function run({ x, y, queries, smoothing }: Input) {
  const alpha = smoothing ?? 1;
  const classes = [...new Set(y)];
  const sizes = x[0].map((_, j) => new Set(x.map((row) => row[j])).size);
  const probabilities = queries.map((query) => {
    const joint = classes.map((label) => {
      const rows = x.filter((_, i) => y[i] === label);
      let p = rows.length / x.length;
      query.forEach((value, j) => {
        const count = rows.filter((row) => row[j] === value).length;
        p *= (count + alpha) / (rows.length + alpha * sizes[j]);
      });
      return p;
    });
    const evidence = joint.reduce((a, b) => a + b, 0);
    return joint.map((p) => (evidence > 0 ? p / evidence : 1 / classes.length));
  });
  const predictions = probabilities.map((p) => classes[p.indexOf(Math.max(...p))]);
  return { predictions, classes, probabilities };
}

export default {
  name: "categorical-bayes-counts",
  version: "1",
  operations: { "categoricalBayes.fit": { accepts: ["smoothing"], run } },
};
