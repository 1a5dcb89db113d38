// Linear regression by 5,000 steps of batch gradient descent on standardised columns.
type Input = { x: number[][]; y: number[]; queries: number[][] };

const STEPS = 5000;

function run({ x, y, queries }: Input) {
  const n = x.length;
  const d = x[0].length;
  const means: number[] = [];
  const stds: number[] = [];
  for (let j = 0; j < d; j++) {
    const mean = x.reduce((s, row) => s + row[j], 0) / n;
    const variance = x.reduce((s, row) => s + (row[j] - mean) ** 2, 0) / n;
    means.push(mean);
    stds.push(variance > 0 ? Math.sqrt(variance) : 1);
  }
  const z = x.map((row) => row.map((v, j) => (v - means[j]) / stds[j]));
  const rate = 1 / (d + 1);
  const w: number[] = new Array(d).fill(0);
  let b = 0;
  for (let step = 0; step < STEPS; step++) {
    const gradW: number[] = new Array(d).fill(0);
    let gradB = 0;
    for (let i = 0; i < n; i++) {
      let error = b - y[i];
      for (let j = 0; j < d; j++) error += w[j] * z[i][j];
      for (let j = 0; j < d; j++) gradW[j] += error * z[i][j];
      gradB += error;
    }
    for (let j = 0; j < d; j++) w[j] -= (rate * gradW[j]) / n;
    b -= (rate * gradB) / n;
  }
  const weights = w.map((v, j) => v / stds[j]);
  const bias = b - weights.reduce((s, v, j) => s + v * means[j], 0);
  const predictions = queries.map((q) => q.reduce((s, v, j) => s + v * weights[j], bias));
  return { predictions, weights, bias };
}

export default { name: "least-squares-gradient-descent", version: "1", operations: { "leastSquares.fit": { run } } };
