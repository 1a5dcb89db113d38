// k-means: find the closest centroids, compute their means, repeat until they stop moving.
type Input = { x: number[][]; k: number; centers?: number[][]; maxIterations?: number };

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const argmin = (values: number[]): number => values.indexOf(Math.min(...values));
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));
const squaredDistance = (a: number[], b: number[]): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function shuffle(items: number[]): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function findClosestCentroids(X: number[][], centroids: number[][]): number[] {
  return X.map((row) => argmin(centroids.map((c) => squaredDistance(row, c))));
}

function computeCentroids(X: number[][], idx: number[], old: number[][]): number[][] {
  return old.map((centroid, c) => {
    const points = X.filter((_, i) => idx[i] === c);
    return points.length > 0 ? transpose(points).map(mean) : centroid;
  });
}

function run({ x, k, centers, maxIterations = 300 }: Input) {
  let centroids =
    centers ??
    shuffle(arange(x.length))
      .slice(0, k)
      .map((i) => [...x[i]]);
  for (let iter = 0; iter < maxIterations; iter++) {
    const previous = centroids;
    centroids = computeCentroids(x, findClosestCentroids(x, previous), previous);
    if (centroids.every((c, i) => squaredDistance(c, previous[i]) === 0)) break;
  }
  return { labels: findClosestCentroids(x, centroids), centers: centroids };
}

export default {
  name: "kmeans-closest-centroids",
  version: "1",
  operations: { "kmeans.fit": { accepts: ["centers", "maxIterations"], run } },
};
