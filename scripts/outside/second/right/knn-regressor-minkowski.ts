// k-nearest neighbours regression with the Minkowski distance.
type Input = { x: number[][]; y: number[]; k: number; queries: number[][]; metric?: string };

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function minkowski(a: number[], b: number[], p: number): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) total += Math.abs(a[j] - b[j]) ** p;
  return total ** (1 / p);
}

function predict(X: number[][], y: number[], query: number[], k: number, p = 2): number {
  const neighbours = X.map((row, i) => ({ dist: minkowski(row, query, p), target: y[i] }));
  neighbours.sort((a, b) => a.dist - b.dist);
  return mean(neighbours.slice(0, k).map((n) => n.target));
}

function run({ x, y, k, queries, metric }: Input) {
  const p = metric === "manhattan" ? 1 : 2;
  return { predictions: queries.map((q) => predict(x, y, q, k, p)) };
}

export default {
  name: "knn-regressor-minkowski",
  version: "1",
  operations: { "knn.regress": { accepts: ["metric"], run } },
};
