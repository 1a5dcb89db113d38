// Least squares on centred data by a modified Gram-Schmidt QR factorisation.
type Input = { x: number[][]; y: number[]; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function qr(columns: number[][]): { Q: number[][]; R: number[][] } {
  const Q: number[][] = [];
  const R = columns.map(() => zeros(columns.length));
  columns.forEach((column, j) => {
    let v = column;
    for (let i = 0; i < j; i++) {
      R[i][j] = dot(Q[i], v);
      v = v.map((entry, k) => entry - R[i][j] * Q[i][k]);
    }
    R[j][j] = Math.sqrt(dot(v, v));
    Q.push(v.map((entry) => entry / R[j][j]));
  });
  return { Q, R };
}

function fit(X: number[][], y: number[]): { weights: number[]; bias: number } {
  const xMean = transpose(X).map(mean);
  const yMean = mean(y);
  const { Q, R } = qr(transpose(X).map((column, j) => column.map((v) => v - xMean[j])));
  const yCentred = y.map((v) => v - yMean);
  const weights = zeros(Q.length);
  for (let j = Q.length - 1; j >= 0; j--) {
    weights[j] = (dot(Q[j], yCentred) - dot(R[j], weights)) / R[j][j];
  }
  return { weights, bias: yMean - dot(xMean, weights) };
}

function run({ x, y, queries }: Input) {
  const { weights, bias } = fit(x, y);
  return { predictions: queries.map((q) => dot(weights, q) + bias), weights, bias };
}

export default { name: "linreg-centred-qr", version: "1", operations: { "leastSquares.fit": { run } } };
