// k-nearest-neighbour regression with the Minkowski distance.
type Input = { x: number[][]; y: number[]; k: number; queries: number[][]; metric?: string };

function minkowski(a: number[], b: number[], p: number): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += Math.abs(a[j] - b[j]) ** p;
  return sum ** (1 / p);
}

function run({ x, y, k, queries, metric }: Input) {
  const p = metric === "manhattan" ? 1 : 2;
  const predictions = queries.map((query) => {
    const distances = x.map((row) => minkowski(row, query, p));
    const order = [...distances.keys()].sort((i, j) => distances[i] - distances[j]);
    let total = 0;
    for (let i = 0; i < k; i++) total += y[order[i]];
    return total / k;
  });
  return { predictions };
}

export default {
  name: "knn-regress-argsort",
  version: "1",
  operations: { "knn.regress": { accepts: ["metric"], run } },
};
