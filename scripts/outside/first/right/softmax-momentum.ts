// Softmax regression with an L2 penalty, by batch gradient descent with momentum.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; l2: number; queries: number[][] };

const EPOCHS = 3000;
const MOMENTUM = 0.95;

function forward(theta: number[][], row: number[]): number[] {
  const scores = theta.map((w) => row.reduce((s, v, j) => s + v * w[j], 0));
  const top = Math.max(...scores);
  const exps = scores.map((s) => Math.exp(s - top));
  const total = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / total);
}

function run({ x, y, l2, queries }: Input) {
  const classes = [...new Set(y)];
  const d = x[0].length;
  const rows = x.map((row) => [...row, 1]);
  const rate = 1 / (l2 + 0.5 * rows.flat().reduce((s, v) => s + v * v, 0));
  const theta = classes.map(() => new Array<number>(d + 1).fill(0));
  const velocity = classes.map(() => new Array<number>(d + 1).fill(0));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const gradient = theta.map((w) => w.map((v, j) => (j < d ? l2 * v : 0)));
    for (let i = 0; i < rows.length; i++) {
      const p = forward(theta, rows[i]);
      for (let k = 0; k < classes.length; k++) {
        const error = p[k] - (y[i] === classes[k] ? 1 : 0);
        for (let j = 0; j <= d; j++) gradient[k][j] += error * rows[i][j];
      }
    }
    if (gradient.flat().every((g) => Math.abs(g) < 1e-7)) break;
    for (let k = 0; k < classes.length; k++) {
      for (let j = 0; j <= d; j++) {
        velocity[k][j] = MOMENTUM * velocity[k][j] - rate * gradient[k][j];
        theta[k][j] += velocity[k][j];
      }
    }
  }
  const probabilities = queries.map((q) => forward(theta, [...q, 1]));
  const predictions = probabilities.map((p) => classes[p.indexOf(Math.max(...p))]);
  return { predictions, classes, probabilities };
}

export default { name: "softmax-momentum", version: "1", operations: { "softmax.fit": { run } } };
