// k-nearest neighbours from a distance matrix built as
type Input = { x: number[][]; y: number[]; k: number; queries: number[][] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));

function bincount(values: number[]): number[] {
  const counts = zeros(Math.max(...values) + 1);
  for (const v of values) counts[v] += 1;
  return counts;
}

function computeDistances(test: number[][], train: number[][]): number[][] {
  const testNorms = test.map((row) => dot(row, row));
  const trainNorms = train.map((row) => dot(row, row));
  return test.map((a, i) => train.map((b, j) => testNorms[i] - 2 * dot(a, b) + trainNorms[j]));
}

function run({ x, y, k, queries }: Input) {
  const predictions = computeDistances(queries, x).map((dists) => {
    const order = arange(x.length).sort((a, b) => dists[a] - dists[b]);
    const closestY = order.slice(0, k).map((j) => y[j]);
    return argmax(bincount(closestY));
  });
  return { predictions };
}

export default {
  name: "knn-no-loops-bincount",
  version: "1",
  operations: { "knn.classify": { labels: "indices", run } },
};
