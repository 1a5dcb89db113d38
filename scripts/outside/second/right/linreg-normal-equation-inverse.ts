// Linear regression by the normal equation, theta = inv(X'X) X'y.
type Input = { x: number[][]; y: number[]; queries: number[][]; intercept?: boolean };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function matmul(A: number[][], B: number[][]): number[][] {
  return A.map((row) => B[0].map((_, j) => row.reduce((total, v, k) => total + v * B[k][j], 0)));
}

function inv(A: number[][]): number[][] {
  const n = A.length;
  const M = A.map((row, i) => [...row, ...row.map((_, j) => (i === j ? 1 : 0))]);
  for (let i = 0; i < n; i++) {
    let best = i;
    for (let r = i + 1; r < n; r++) if (Math.abs(M[r][i]) > Math.abs(M[best][i])) best = r;
    [M[i], M[best]] = [M[best], M[i]];
    const pivot = M[i][i];
    if (pivot === 0) throw new Error("Singular matrix");
    for (let j = 0; j < 2 * n; j++) M[i][j] /= pivot;
    for (let r = 0; r < n; r++) {
      if (r === i) continue;
      const factor = M[r][i];
      for (let j = 0; j < 2 * n; j++) M[r][j] -= factor * M[i][j];
    }
  }
  return M.map((row) => row.slice(n));
}

function run({ x, y, queries, intercept }: Input) {
  const fitIntercept = intercept ?? true;
  const X = fitIntercept ? x.map((row) => [1, ...row]) : x;
  const Xt = transpose(X);
  const theta = matmul(inv(matmul(Xt, X)), Xt).map((row) => dot(row, y));
  const bias = fitIntercept ? theta[0] : 0;
  const weights = fitIntercept ? theta.slice(1) : theta;
  return { predictions: queries.map((q) => dot(q, weights) + bias), weights, bias };
}

export default {
  name: "linreg-normal-equation-inverse",
  version: "1",
  operations: { "leastSquares.fit": { accepts: ["intercept"], run } },
};
