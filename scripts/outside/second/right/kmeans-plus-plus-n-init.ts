// k-means with k-means++ seeding, keeping the run with the least inertia.
type Input = { x: number[][]; k: number; seed?: number; restarts?: number };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const argmin = (values: number[]): number => values.indexOf(Math.min(...values));
const squaredDistance = (a: number[], b: number[]): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function defaultRng(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function initCentroids(X: number[][], k: number, random: () => number): number[][] {
  const centroids = [[...X[Math.floor(random() * X.length)]]];
  while (centroids.length < k) {
    const d2 = X.map((row) => Math.min(...centroids.map((c) => squaredDistance(row, c))));
    let r = random() * sum(d2);
    let pick = 0;
    while (pick < X.length - 1 && r >= d2[pick]) r -= d2[pick++];
    centroids.push([...X[pick]]);
  }
  return centroids;
}

function lloyd(X: number[][], centers: number[][]) {
  let labels: number[] = X.map(() => -1);
  for (let iter = 0; iter < 300; iter++) {
    const next = X.map((row) => argmin(centers.map((c) => squaredDistance(row, c))));
    if (next.every((label, i) => label === labels[i])) break;
    labels = next;
    const totals = centers.map(() => zeros(X[0].length));
    const counts = zeros(centers.length);
    X.forEach((row, i) => {
      counts[labels[i]] += 1;
      for (let j = 0; j < row.length; j++) totals[labels[i]][j] += row[j];
    });
    counts.forEach((count, c) => {
      if (count > 0) centers[c] = totals[c].map((v) => v / count);
    });
  }
  return { labels, centers, sse: sum(X.map((row, i) => squaredDistance(row, centers[labels[i]]))) };
}

function run({ x, k, seed = 42, restarts = 10 }: Input) {
  const random = defaultRng(seed);
  const runs = Array.from({ length: restarts }, () => lloyd(x, initCentroids(x, k, random)));
  return runs[argmin(runs.map((result) => result.sse))];
}

export default {
  name: "kmeans-plus-plus-n-init",
  version: "1",
  operations: { "kmeans.fit": { accepts: ["seed", "restarts"], run } },
};
