// Multinomial logistic regression with weight decay, by batch gradient descent.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; l2: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));

function softmax(z: number[]): number[] {
  const shift = Math.max(...z);
  const exps = z.map((v) => Math.exp(v - shift));
  const norm = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / norm);
}

function fit(X: number[][], Y: number[][], reg: number, lr = 0.1, epochs = 5000) {
  const n = X.length;
  const W = Y[0].map(() => zeros(X[0].length));
  const b = zeros(W.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const dW = W.map((w) => w.map((v) => reg * v));
    const db = zeros(W.length);
    for (let i = 0; i < n; i++) {
      const probs = softmax(W.map((w, k) => dot(w, X[i]) + b[k]));
      for (let k = 0; k < W.length; k++) {
        const error = probs[k] - Y[i][k];
        db[k] += error;
        for (let j = 0; j < X[i].length; j++) dW[k][j] += error * X[i][j];
      }
    }
    for (let k = 0; k < W.length; k++) {
      W[k] = W[k].map((v, j) => v - (lr * dW[k][j]) / n);
      b[k] -= (lr * db[k]) / n;
    }
  }
  return { W, b };
}

function run({ x, y, l2, queries }: Input) {
  const classes = [...new Set(y)];
  const oneHot = y.map((label) => classes.map((c) => (c === label ? 1 : 0)));
  const { W, b } = fit(x, oneHot, l2);
  const probabilities = queries.map((q) => softmax(W.map((w, k) => dot(w, q) + b[k])));
  return { predictions: probabilities.map((p) => classes[argmax(p)]), classes, probabilities };
}

export default { name: "softmax-regression-one-hot", version: "1", operations: { "softmax.fit": { run } } };
