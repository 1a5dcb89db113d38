// Linear regression by batch gradient descent on normalised features.
type Input = { x: number[][]; y: number[]; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function std(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((v) => (v - centre) ** 2)));
}

function gradientDescent(X: number[][], y: number[], alpha: number, numIters: number): number[] {
  const columns = transpose(X);
  let theta = zeros(columns.length);
  for (let iter = 0; iter < numIters; iter++) {
    const errors = X.map((row, i) => dot(row, theta) - y[i]);
    theta = theta.map((t, j) => t - (alpha / y.length) * dot(columns[j], errors));
  }
  return theta;
}

function run({ x, y, queries }: Input) {
  const mu = transpose(x).map(mean);
  const sigma = transpose(x).map((column) => std(column) || 1);
  const normalize = (row: number[]): number[] => [1, ...row.map((v, j) => (v - mu[j]) / sigma[j])];
  const theta = gradientDescent(x.map(normalize), y, 0.1, 10000);
  return { predictions: queries.map((q) => dot(normalize(q), theta)) };
}

export default { name: "linreg-feature-normalize-descent", version: "1", operations: { "leastSquares.fit": { run } } };
