// L2-regularised logistic regression by Newton's method.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; l2: number; queries: number[][] };

const dot = (a: number[], b: number[]): number => a.reduce((s, v, i) => s + v * b[i], 0);
const sigmoid = (z: number): number => (z >= 0 ? 1 / (1 + Math.exp(-z)) : Math.exp(z) / (1 + Math.exp(z)));

// The Hessian is positive definite, so no pivoting is needed.
function solve(a: number[][], b: number[]): number[] {
  const m = a.map((row, i) => [...row, b[i]]);
  for (let i = 0; i < m.length; i++) {
    for (let r = 0; r < m.length; r++) {
      if (r === i) continue;
      const factor = m[r][i] / m[i][i];
      m[r] = m[r].map((v, c) => v - factor * m[i][c]);
    }
  }
  return m.map((row, i) => row[m.length] / row[i]);
}

function run({ x, y, l2, queries }: Input) {
  const classes = [...new Set(y)];
  const targets = y.map((label) => (label === classes[1] ? 1 : 0));
  const rows = x.map((row) => [1, ...row]);
  let theta = rows[0].map(() => 0);
  const penalty = theta.map((_, j) => (j === 0 ? 0 : l2));
  for (let iteration = 0; iteration < 50; iteration++) {
    const gradient = theta.map((t, j) => penalty[j] * t);
    const hessian = theta.map((_, j) => theta.map((_, k) => (j === k ? penalty[j] : 0)));
    rows.forEach((row, i) => {
      const p = sigmoid(dot(row, theta));
      for (let j = 0; j < row.length; j++) {
        gradient[j] += (p - targets[i]) * row[j];
        for (let k = 0; k < row.length; k++) hessian[j][k] += p * (1 - p) * row[j] * row[k];
      }
    });
    const step = solve(hessian, gradient);
    theta = theta.map((t, j) => t - step[j]);
    if (Math.max(...step.map(Math.abs)) < 1e-8) break;
  }
  const ps = queries.map((q) => sigmoid(dot([1, ...q], theta)));
  return { predictions: ps.map((p) => classes[p > 0.5 ? 1 : 0]), classes, probabilities: ps.map((p) => [1 - p, p]) };
}

export default { name: "logistic-newton", version: "1", operations: { "logistic.fit": { run } } };
