// AdaBoost with decision stumps that have a threshold and a polarity.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][]; rounds: number };
type Stump = { feature: number; threshold: number; polarity: number; error: number };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const EPS = 1e-10;
const stumpPredict = (s: Stump, row: number[]): number => (row[s.feature] < s.threshold ? -s.polarity : s.polarity);

function fitStump(X: number[][], y: number[], w: number[]): Stump {
  let best: Stump = { feature: 0, threshold: 0, polarity: 1, error: Infinity };
  for (let feature = 0; feature < X[0].length; feature++) {
    for (const threshold of new Set(X.map((row) => row[feature]))) {
      for (const polarity of [1, -1]) {
        const stump = { feature, threshold, polarity, error: 0 };
        stump.error = sum(w.filter((_, i) => stumpPredict(stump, X[i]) !== y[i]));
        if (stump.error < best.error) best = stump;
      }
    }
  }
  return best;
}

function run({ x, y, queries, rounds }: Input) {
  const classes = [...new Set(y)];
  const signs = y.map((label) => (label === classes[0] ? -1 : 1));
  let w = x.map(() => 1 / x.length);
  const clfs: { stump: Stump; alpha: number }[] = [];
  for (let t = 0; t < rounds; t++) {
    const stump = fitStump(x, signs, w);
    const alpha = 0.5 * Math.log((1 - stump.error + EPS) / (stump.error + EPS));
    w = w.map((wi, i) => wi * Math.exp(-alpha * signs[i] * stumpPredict(stump, x[i])));
    const Z = sum(w);
    w = w.map((wi) => wi / Z);
    clfs.push({ stump, alpha });
  }
  const scores = queries.map((q) => sum(clfs.map((clf) => clf.alpha * stumpPredict(clf.stump, q))));
  return { predictions: scores.map((s) => classes[s > 0 ? 1 : 0]), errors: clfs.map((clf) => clf.stump.error) };
}

export default { name: "adaboost-polarity-stumps", version: "1", operations: { "adaboost.classify": { run } } };
