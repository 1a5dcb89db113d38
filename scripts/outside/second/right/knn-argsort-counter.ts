// k-nearest neighbours with argsort and a counter.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; k: number; queries: number[][]; metric?: string };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function mostCommon(labels: Label[]): Label {
  const counter = new Map<Label, number>();
  for (const label of labels) counter.set(label, (counter.get(label) ?? 0) + 1);
  return [...counter].sort((a, b) => b[1] - a[1])[0][0];
}

const euclidean = (a: number[], b: number[]): number => Math.sqrt(sum(a.map((v, j) => (v - b[j]) ** 2)));
const manhattan = (a: number[], b: number[]): number => sum(a.map((v, j) => Math.abs(v - b[j])));

function argsort(values: number[]): number[] {
  return values.map((_, i) => i).sort((i, j) => values[i] - values[j]);
}

function run({ x, y, k, queries, metric = "euclidean" }: Input) {
  const distance = metric === "manhattan" ? manhattan : euclidean;
  const predictions = queries.map((query) => {
    const distances = x.map((row) => distance(query, row));
    const kIndices = argsort(distances).slice(0, k);
    return mostCommon(kIndices.map((i) => y[i]));
  });
  return { predictions };
}

export default {
  name: "knn-argsort-counter",
  version: "1",
  operations: { "knn.classify": { accepts: ["metric"], run } },
};
