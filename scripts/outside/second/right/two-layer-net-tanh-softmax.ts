// A classifier with one tanh hidden layer and a softmax output, trained by SGD on standardised inputs.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; hiddenUnits: number; queries: number[][]; seed?: number };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function softmax(z: number[]): number[] {
  const shift = Math.max(...z);
  const exps = z.map((v) => Math.exp(v - shift));
  const norm = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / norm);
}

function defaultRng(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function run({ x, y, hiddenUnits, queries, seed = 0 }: Input) {
  const random = defaultRng(seed);
  const randn = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const init = (rows: number, cols: number): number[][] =>
    zeros(rows).map(() => zeros(cols).map(() => randn() / Math.sqrt(cols)));
  const classes = [...new Set(y)];
  const mu = transpose(x).map(mean);
  const sd = transpose(x).map((column, j) => Math.sqrt(mean(column.map((v) => (v - mu[j]) ** 2))) + 1e-8);
  const scale = (row: number[]): number[] => row.map((v, j) => (v - mu[j]) / sd[j]);
  const X = x.map(scale);
  const W1 = init(hiddenUnits, mu.length);
  const b1 = zeros(hiddenUnits);
  const W2 = init(classes.length, hiddenUnits);
  const b2 = zeros(classes.length);

  function forward(row: number[]): { a1: number[]; probs: number[] } {
    const a1 = W1.map((w, h) => Math.tanh(dot(w, row) + b1[h]));
    return { a1, probs: softmax(W2.map((w, c) => dot(w, a1) + b2[c])) };
  }

  function update(W: number[][], b: number[], delta: number[], inputs: number[], lr = 0.05): void {
    for (let j = 0; j < W.length; j++) {
      b[j] -= lr * delta[j];
      for (let k = 0; k < inputs.length; k++) W[j][k] -= lr * delta[j] * inputs[k];
    }
  }

  for (let step = 0; step < 15000; step++) {
    const i = Math.floor(random() * X.length);
    const { a1, probs } = forward(X[i]);
    const delta2 = probs.map((p, c) => p - (classes[c] === y[i] ? 1 : 0));
    const delta1 = a1.map((a, h) => (1 - a * a) * delta2.reduce((s, d, c) => s + d * W2[c][h], 0));
    update(W2, b2, delta2, a1);
    update(W1, b1, delta1, X[i]);
  }
  return { predictions: queries.map((q) => classes[argmax(forward(scale(q)).probs)]) };
}

export default {
  name: "two-layer-net-tanh-softmax",
  version: "1",
  operations: { "network.classify": { accepts: ["seed"], run } },
};
