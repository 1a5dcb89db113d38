// L2-regularised logistic regression by Newton's method.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; l2: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));

function solve(A: number[][], b: number[]): number[] {
  const size = b.length;
  const M = A.map((row, i) => [...row, b[i]]);
  for (let col = 0; col < size; col++) {
    let pivot = col;
    for (let r = col + 1; r < size; r++) if (Math.abs(M[r][col]) > Math.abs(M[pivot][col])) pivot = r;
    [M[col], M[pivot]] = [M[pivot], M[col]];
    for (let r = col + 1; r < size; r++) {
      const factor = M[r][col] / M[col][col];
      for (let c = col; c <= size; c++) M[r][c] -= factor * M[col][c];
    }
  }
  const solution = new Array<number>(size).fill(0);
  for (let r = size - 1; r >= 0; r--) {
    let rest = M[r][size];
    for (let c = r + 1; c < size; c++) rest -= M[r][c] * solution[c];
    solution[r] = rest / M[r][r];
  }
  return solution;
}

function fit(X: number[][], t: number[], lambda: number): number[] {
  const d = X[0].length;
  let theta = zeros(d);
  for (let iter = 0; iter < 50; iter++) {
    const grad = zeros(d);
    const H = theta.map(() => zeros(d));
    X.forEach((row, i) => {
      const h = sigmoid(dot(theta, row));
      for (let j = 0; j < d; j++) {
        grad[j] += (h - t[i]) * row[j];
        for (let k = 0; k < d; k++) H[j][k] += h * (1 - h) * row[j] * row[k];
      }
    });
    for (let j = 1; j < d; j++) {
      grad[j] += lambda * theta[j];
      H[j][j] += lambda;
    }
    const step = solve(H, grad);
    theta = theta.map((v, j) => v - step[j]);
    if (Math.sqrt(dot(step, step)) < 1e-8) break;
  }
  return theta;
}

function run({ x, y, l2, queries }: Input) {
  const classes = [...new Set(y)];
  const targets = y.map((label) => (label === classes[1] ? 1 : 0));
  const [bias, ...weights] = fit(
    x.map((row) => [1, ...row]),
    targets,
    l2,
  );
  const p = queries.map((q) => sigmoid(dot(weights, q) + bias));
  const predictions = p.map((v) => classes[v >= 0.5 ? 1 : 0]);
  return { predictions, classes, probabilities: p.map((v) => [1 - v, v]), weights, bias };
}

export default { name: "logreg-newton-hessian", version: "1", operations: { "logistic.fit": { run } } };
