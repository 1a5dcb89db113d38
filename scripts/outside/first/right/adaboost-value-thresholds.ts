// Discrete AdaBoost with stumps whose thresholds are the data's own values.
type Label = string | number;
type Stump = { feature: number; threshold: number; polarity: number };
type Input = { x: number[][]; y: Label[]; queries: number[][]; rounds: number };

const EPSILON = 1e-10;

const vote = (stump: Stump, row: number[]): number => (row[stump.feature] < stump.threshold ? -1 : 1) * stump.polarity;

function run({ x, y, queries, rounds }: Input) {
  const classes = [...new Set(y)];
  const signs = y.map((label) => (label === classes[0] ? 1 : -1));
  let weights = x.map(() => 1 / x.length);
  const ensemble: { stump: Stump; alpha: number }[] = [];
  const errors: number[] = [];
  for (let round = 0; round < rounds; round++) {
    let best: Stump = { feature: 0, threshold: 0, polarity: 1 };
    let least = Infinity;
    for (let feature = 0; feature < x[0].length; feature++) {
      for (const threshold of new Set(x.map((row) => row[feature]))) {
        for (const polarity of [1, -1]) {
          const stump = { feature, threshold, polarity };
          const error = weights.reduce((s, w, i) => (vote(stump, x[i]) === signs[i] ? s : s + w), 0);
          if (error < least) {
            least = error;
            best = stump;
          }
        }
      }
    }
    const alpha = 0.5 * Math.log((1 - least + EPSILON) / (least + EPSILON));
    weights = weights.map((w, i) => w * Math.exp(-alpha * signs[i] * vote(best, x[i])));
    const total = weights.reduce((a, b) => a + b, 0);
    weights = weights.map((w) => w / total);
    ensemble.push({ stump: best, alpha });
    errors.push(least);
  }
  const scores = queries.map((q) => ensemble.reduce((s, { stump, alpha }) => s + alpha * vote(stump, q), 0));
  return { predictions: scores.map((score) => (score >= 0 ? classes[0] : classes[1])), errors };
}

export default { name: "adaboost-value-thresholds", version: "1", operations: { "adaboost.classify": { run } } };
