// L2-regularised logistic regression by batch gradient descent.
type Input = { x: number[][]; y: number[]; l2: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));
const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));

class LogisticRegression {
  lr = 0.1;
  nIters = 10000;
  w: number[] = [];
  b = 0;

  fit(X: number[][], y: number[], lambda: number): void {
    const m = X.length;
    const Xt = transpose(X);
    this.w = zeros(Xt.length);
    for (let iter = 0; iter < this.nIters; iter++) {
      const dz = this.predictProba(X).map((a, i) => a - y[i]);
      const dw = Xt.map((column, j) => (dot(column, dz) + lambda * this.w[j]) / m);
      const db = mean(dz);
      this.w = this.w.map((wj, j) => wj - this.lr * dw[j]);
      this.b -= this.lr * db;
    }
  }

  predictProba(X: number[][]): number[] {
    return X.map((row) => sigmoid(dot(row, this.w) + this.b));
  }
}

function run({ x, y, l2, queries }: Input) {
  const model = new LogisticRegression();
  model.fit(x, y, l2);
  const p = model.predictProba(queries);
  return { predictions: p.map((v) => (v > 0.5 ? 1 : 0)), classes: [0, 1], probabilities: p.map((v) => [1 - v, v]) };
}

export default {
  name: "logreg-propagate-optimize",
  version: "1",
  operations: { "logistic.fit": { labels: "indices", run } },
};
