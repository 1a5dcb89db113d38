// A linear SVM by sequential minimal optimisation, sweeping over all pairs of multipliers.
type Input = { x: number[][]; y: number[]; c: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);

const clip = (v: number, low: number, high: number): number => Math.min(Math.max(v, low), high);

function fit(X: number[][], y: number[], C: number) {
  const m = X.length;
  const K = X.map((a) => X.map((b) => dot(a, b)));
  const alphas = zeros(m);
  const w = zeros(X[0].length);
  for (let pass = 0; pass < 1000; pass++) {
    let change = 0;
    for (let i = 0; i < m; i++) {
      for (let j = i + 1; j < m; j++) {
        const eta = K[i][i] + K[j][j] - 2 * K[i][j];
        if (eta <= 0) continue;
        const Ei = dot(w, X[i]) - y[i];
        const Ej = dot(w, X[j]) - y[j];
        const same = y[i] === y[j];
        const L = Math.max(0, same ? alphas[i] + alphas[j] - C : alphas[j] - alphas[i]);
        const H = Math.min(C, same ? alphas[i] + alphas[j] : C + alphas[j] - alphas[i]);
        const dj = clip(alphas[j] + (y[j] * (Ei - Ej)) / eta, L, H) - alphas[j];
        const di = -y[i] * y[j] * dj;
        alphas[i] += di;
        alphas[j] += dj;
        for (let k = 0; k < w.length; k++) w[k] += di * y[i] * X[i][k] + dj * y[j] * X[j][k];
        change += Math.abs(dj);
      }
    }
    if (change < 1e-8) break;
  }
  // The best intercept puts some row exactly on its margin.
  const hinge = (b: number): number => X.reduce((s, row, i) => s + Math.max(0, 1 - y[i] * (dot(w, row) + b)), 0);
  const candidates = X.map((row, i) => y[i] - dot(w, row));
  return { w, alphas, b: candidates.reduce((best, b) => (hinge(b) < hinge(best) ? b : best)) };
}

function run({ x, y, c, queries }: Input) {
  const { w, b, alphas } = fit(x, y, c);
  const scores = queries.map((q) => dot(w, q) + b);
  return { predictions: scores.map((s) => (s >= 0 ? 1 : -1)), scores, weights: w, bias: b, alphas };
}

export default { name: "svm-smo-all-pairs", version: "1", operations: { "svm.fit": { run } } };
