// Simple linear regression: the slope is the covariance over the variance.
type Input = { x: number[][]; y: number[]; queries: number[][] };

function mean(values: number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total / values.length;
}

function run({ x, y, queries }: Input) {
  const xs = x.map((row) => row[0]);
  const meanX = mean(xs);
  const meanY = mean(y);
  let covariance = 0;
  let variance = 0;
  for (let i = 0; i < xs.length; i++) {
    covariance += (xs[i] - meanX) * (y[i] - meanY);
    variance += (xs[i] - meanX) ** 2;
  }
  const slope = variance === 0 ? 0 : covariance / variance;
  const bias = meanY - slope * meanX;
  return { predictions: queries.map((q) => slope * q[0] + bias), weights: [slope], bias };
}

export default {
  name: "least-squares-one-feature",
  version: "1",
  operations: { "leastSquares.fit": { limits: { features: 1 }, run } },
};
