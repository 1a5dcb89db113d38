// Least squares for several outputs, by one QR factorisation with modified Gram-Schmidt.
type Matrix = number[][];

const dot = (a: number[], b: number[]): number => a.reduce((s, v, i) => s + v * b[i], 0);
const transpose = (m: Matrix): Matrix => m[0].map((_, j) => m.map((row) => row[j]));

function run({ x, y, queries }: { x: Matrix; y: Matrix; queries: Matrix }) {
  const q = transpose(x.map((row) => [1, ...row]));
  const p = q.length;
  const r: Matrix = q.map(() => new Array(p).fill(0));
  for (let j = 0; j < p; j++) {
    r[j][j] = Math.sqrt(dot(q[j], q[j]));
    q[j] = q[j].map((v) => v / r[j][j]);
    for (let k = j + 1; k < p; k++) {
      r[j][k] = dot(q[j], q[k]);
      q[k] = q[k].map((v, i) => v - r[j][k] * q[j][i]);
    }
  }
  const betas = transpose(y).map((target) => {
    const beta = q.map((column) => dot(column, target));
    for (let j = p - 1; j >= 0; j--) {
      for (let k = j + 1; k < p; k++) beta[j] -= r[j][k] * beta[k];
      beta[j] /= r[j][j];
    }
    return beta;
  });
  return {
    predictions: queries.map((row) => betas.map((beta) => dot([1, ...row], beta))),
    weights: betas.map((beta) => beta.slice(1)),
    bias: betas.map((beta) => beta[0]),
  };
}

export default { name: "multi-output-gram-schmidt", version: "1", operations: { "leastSquares.multiOutput": { run } } };
