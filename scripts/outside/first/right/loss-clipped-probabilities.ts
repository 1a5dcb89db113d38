// Five common losses averaged over the rows, with probabilities clipped before the logarithm.
type Input = { loss: string; scores: number[][]; y: number[][] };

const clip = (p: number): number => Math.min(Math.max(p, 1e-15), 1 - 1e-15);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function term(loss: string, score: number, target: number): number {
  if (loss === "squared") return (score - target) ** 2;
  if (loss === "absolute") return Math.abs(score - target);
  if (loss === "hinge") return Math.max(0, 1 - target * score);
  const p = clip(1 / (1 + Math.exp(-score)));
  return -(target * Math.log(p) + (1 - target) * Math.log(1 - p));
}

function crossEntropy(scores: number[], targets: number[]): number {
  const top = Math.max(...scores);
  const exps = scores.map((s) => Math.exp(s - top));
  return -sum(targets.map((t, j) => t * Math.log(clip(exps[j] / sum(exps)))));
}

function run({ loss, scores, y }: Input) {
  const losses = scores.map((row, i) => {
    if (loss === "crossEntropy") return crossEntropy(row, y[i]);
    return sum(row.map((score, j) => term(loss, score, y[i][j])));
  });
  return { total: sum(losses) / losses.length };
}

export default {
  name: "loss-clipped-probabilities",
  version: "1",
  operations: { "loss.evaluate": { conventions: { reduction: "rowMean" }, run } },
};
