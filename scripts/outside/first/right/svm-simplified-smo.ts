// A linear SVM by simplified SMO, in which the second multiplier is chosen at random.
type Input = { x: number[][]; y: number[]; c: number; queries: number[][] };

const TOLERANCE = 1e-3;
const QUIET_PASSES = 20;
const MAX_PASSES = 10_000;

const dot = (a: number[], b: number[]): number => a.reduce((s, v, i) => s + v * b[i], 0);

function run({ x, y, c, queries }: Input) {
  const n = x.length;
  const kernel = x.map((p) => x.map((q) => dot(p, q)));
  const alphas = new Array<number>(n).fill(0);
  let b = 0;
  let state = 1;
  const error = (i: number): number => {
    let f = b;
    for (let k = 0; k < n; k++) f += alphas[k] * y[k] * kernel[i][k];
    return f - y[i];
  };
  let quiet = 0;
  for (let pass = 0; pass < MAX_PASSES && quiet < QUIET_PASSES; pass++) {
    let changed = 0;
    for (let i = 0; i < n; i++) {
      const ei = error(i);
      const violates = (y[i] * ei < -TOLERANCE && alphas[i] < c) || (y[i] * ei > TOLERANCE && alphas[i] > 0);
      if (!violates) continue;
      state = (state * 48271) % 2147483647;
      const j = (i + 1 + (state % (n - 1))) % n;
      const ej = error(j);
      const ai = alphas[i];
      const aj = alphas[j];
      const low = y[i] === y[j] ? Math.max(0, ai + aj - c) : Math.max(0, aj - ai);
      const high = y[i] === y[j] ? Math.min(c, ai + aj) : Math.min(c, c + aj - ai);
      const eta = 2 * kernel[i][j] - kernel[i][i] - kernel[j][j];
      if (low === high || eta >= 0) continue;
      const next = Math.min(high, Math.max(low, aj - (y[j] * (ei - ej)) / eta));
      if (Math.abs(next - aj) < 1e-5) continue;
      alphas[j] = next;
      alphas[i] = ai + y[i] * y[j] * (aj - next);
      const di = y[i] * (alphas[i] - ai);
      const dj = y[j] * (next - aj);
      const b1 = b - ei - di * kernel[i][i] - dj * kernel[i][j];
      const b2 = b - ej - di * kernel[i][j] - dj * kernel[j][j];
      if (alphas[i] > 0 && alphas[i] < c) b = b1;
      else if (next > 0 && next < c) b = b2;
      else b = (b1 + b2) / 2;
      changed++;
    }
    quiet = changed === 0 ? quiet + 1 : 0;
  }
  const weights = x[0].map((_, f) => x.reduce((s, row, i) => s + alphas[i] * y[i] * row[f], 0));
  const scores = queries.map((q) => dot(weights, q) + b);
  return { predictions: scores.map((s) => (s >= 0 ? 1 : -1)), scores, weights, bias: b, alphas };
}

export default { name: "svm-simplified-smo", version: "1", operations: { "svm.fit": { run } } };
