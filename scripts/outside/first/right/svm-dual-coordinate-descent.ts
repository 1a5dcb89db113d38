// A linear SVM by coordinate descent on the dual, with a constant feature for the bias.
type Input = { x: number[][]; y: number[]; c: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += a[j] * b[j];
  return sum;
}

function run({ x, y, c, queries }: Input) {
  const rows = x.map((row) => [1, ...row]);
  const norms = rows.map((row) => dot(row, row));
  const alphas = rows.map(() => 0);
  const w = rows[0].map(() => 0);
  for (let sweep = 0; sweep < 50_000; sweep++) {
    let worst = 0;
    for (let i = 0; i < rows.length; i++) {
      const gradient = y[i] * dot(w, rows[i]) - 1;
      const next = Math.min(c, Math.max(0, alphas[i] - gradient / norms[i]));
      const change = next - alphas[i];
      alphas[i] = next;
      for (let j = 0; j < w.length; j++) w[j] += change * y[i] * rows[i][j];
      worst = Math.max(worst, Math.abs(change) * norms[i]);
    }
    if (worst < 1e-7) break;
  }
  const scores = queries.map((q) => dot(w, [1, ...q]));
  return { predictions: scores.map((s) => (s < 0 ? -1 : 1)), scores, weights: w.slice(1), bias: w[0] };
}

export default {
  name: "svm-dual-coordinate-descent",
  version: "1",
  operations: { "svm.fit": { conventions: { bias: "penalized" }, run } },
};
