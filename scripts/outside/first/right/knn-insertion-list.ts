// k-nearest neighbours that keeps only the best k so far, in a sorted list.
interface Input {
  x: number[][];
  y: number[];
  k: number;
  queries: number[][];
  metric?: string;
}

const manhattan = (a: number[], b: number[]): number => a.reduce((s, v, j) => s + Math.abs(v - b[j]), 0);
const euclidean = (a: number[], b: number[]): number => Math.hypot(...a.map((v, j) => v - b[j]));

function run({ x, y, k, queries, metric = "euclidean" }: Input) {
  const measure = metric === "manhattan" ? manhattan : euclidean;
  const classCount = Math.max(...y) + 1;
  const predictions = queries.map((query) => {
    const best: { index: number; distance: number }[] = [];
    for (let index = 0; index < x.length; index++) {
      const distance = measure(x[index], query);
      let at = best.length;
      while (at > 0 && best[at - 1].distance > distance) at--;
      best.splice(at, 0, { index, distance });
      if (best.length > k) best.pop();
    }
    const tally = new Array<number>(classCount).fill(0);
    for (const { index } of best) tally[y[index]]++;
    return tally.indexOf(Math.max(...tally));
  });
  return { predictions };
}

export default {
  name: "knn-insertion-list",
  version: "1",
  operations: { "knn.classify": { accepts: ["metric"], labels: "indices", run } },
};
