// L2-regularised logistic regression by up to 100,000 plain gradient steps at rate 1/L.
type Input = { x: number[][]; y: number[]; l2: number; queries: number[][] };

const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));

function run({ x, y, l2, queries }: Input) {
  const d = x[0].length;
  // L bounds the curvature of the loss.
  let lipschitz = l2;
  for (const row of x) lipschitz += 0.25 * row.reduce((s, v) => s + v * v, 1);
  const rate = 1 / lipschitz;
  const weights = new Array<number>(d).fill(0);
  let bias = 0;
  const probability = (row: number[]): number => {
    let z = bias;
    for (let j = 0; j < d; j++) z += weights[j] * row[j];
    return sigmoid(z);
  };
  for (let step = 0; step < 100_000; step++) {
    const gradW = weights.map((w) => l2 * w);
    let gradB = 0;
    for (let i = 0; i < x.length; i++) {
      const error = probability(x[i]) - y[i];
      for (let j = 0; j < d; j++) gradW[j] += error * x[i][j];
      gradB += error;
    }
    if (Math.hypot(gradB, ...gradW) < 1e-8) break;
    for (let j = 0; j < d; j++) weights[j] -= rate * gradW[j];
    bias -= rate * gradB;
  }
  const ps = queries.map(probability);
  return {
    predictions: ps.map((p) => (p >= 0.5 ? 1 : 0)),
    classes: [0, 1],
    probabilities: ps.map((p) => [1 - p, p]),
    weights,
    bias,
  };
}

export default {
  name: "logistic-gradient-descent",
  version: "1",
  operations: { "logistic.fit": { labels: "indices", run } },
};
