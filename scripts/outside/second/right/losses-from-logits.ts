// The common loss functions, computed stably from raw scores and averaged over the batch.
type Input = { loss: string; scores: number[][]; y: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function logsumexp(z: number[]): number {
  const top = Math.max(...z);
  return top + Math.log(sum(z.map((v) => Math.exp(v - top))));
}

const lossFunctions: Record<string, (z: number[], t: number[]) => number> = {
  squared: (z, t) => sum(z.map((v, j) => (v - t[j]) ** 2)),
  absolute: (z, t) => sum(z.map((v, j) => Math.abs(v - t[j]))),
  hinge: (z, t) => sum(z.map((v, j) => Math.max(0, 1 - t[j] * v))),
  binaryCrossEntropy: (z, t) => sum(z.map((v, j) => Math.max(v, 0) - v * t[j] + Math.log1p(Math.exp(-Math.abs(v))))),
  crossEntropy: (z, t) => logsumexp(z) - dot(z, t),
};

function run({ loss, scores, y }: Input) {
  const losses = scores.map((z, i) => lossFunctions[loss](z, y[i]));
  return { total: mean(losses), losses };
}

export default {
  name: "losses-from-logits",
  version: "1",
  operations: { "loss.evaluate": { conventions: { reduction: "rowMean" }, run } },
};
