// Gaussian naive Bayes in log space, with variance smoothing.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][] };
type ClassStats = { prior: number; means: number[]; variances: number[] };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function softmax(z: number[]): number[] {
  const shift = Math.max(...z);
  const exps = z.map((v) => Math.exp(v - shift));
  const norm = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / norm);
}

function variance(values: number[]): number {
  const mu = mean(values);
  return mean(values.map((v) => (v - mu) ** 2));
}

function logPdf(v: number, mu: number, s2: number): number {
  return -0.5 * Math.log(2 * Math.PI * s2) - (v - mu) ** 2 / (2 * s2);
}

function fit(X: number[][], y: Label[], classes: Label[]): ClassStats[] {
  const epsilon = 1e-9 * Math.max(...transpose(X).map(variance));
  return classes.map((c) => {
    const Xc = X.filter((_, i) => y[i] === c);
    const columns = transpose(Xc);
    const variances = columns.map((column) => variance(column) + epsilon);
    return { prior: Xc.length / X.length, means: columns.map(mean), variances };
  });
}

function run({ x, y, queries }: Input) {
  const classes = [...new Set(y)];
  const stats = fit(x, y, classes);
  const joint = queries.map((q) =>
    stats.map((s) => Math.log(s.prior) + sum(q.map((v, j) => logPdf(v, s.means[j], s.variances[j])))),
  );
  return { predictions: joint.map((row) => classes[argmax(row)]), classes, probabilities: joint.map(softmax) };
}

export default { name: "gaussian-nb-log-posterior", version: "1", operations: { "gaussianBayes.fit": { run } } };
