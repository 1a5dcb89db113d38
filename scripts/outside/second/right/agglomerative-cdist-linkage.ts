// Naive agglomerative clustering with single, complete, average and Ward linkage.
type Input = { x: number[][]; linkage: string; k: number };

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));
const squaredDistance = (a: number[], b: number[]): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function linkageDistance(A: number[][], B: number[][], linkage: string): number {
  if (linkage === "ward") {
    const gap = squaredDistance(transpose(A).map(mean), transpose(B).map(mean));
    return Math.sqrt(((2 * A.length * B.length) / (A.length + B.length)) * gap);
  }
  const cdist = A.flatMap((a) => B.map((b) => Math.sqrt(squaredDistance(a, b))));
  if (linkage === "single") return Math.min(...cdist);
  if (linkage === "complete") return Math.max(...cdist);
  return mean(cdist);
}

function run({ x, linkage, k }: Input) {
  const clusters = x.map((_, i) => [i]);
  const points = (c: number): number[][] => clusters[c].map((i) => x[i]);
  const heights: number[] = [];
  let labels = x.map((_, i) => i);
  while (clusters.length > 1) {
    let best = { a: 0, b: 1, dist: Infinity };
    for (let a = 0; a < clusters.length; a++) {
      for (let b = a + 1; b < clusters.length; b++) {
        const dist = linkageDistance(points(a), points(b), linkage);
        if (dist < best.dist) best = { a, b, dist };
      }
    }
    clusters[best.a].push(...clusters[best.b]);
    clusters.splice(best.b, 1);
    heights.push(best.dist);
    if (clusters.length === k) labels = x.map((_, i) => clusters.findIndex((c) => c.includes(i)));
  }
  return { labels, heights };
}

export default { name: "agglomerative-cdist-linkage", version: "1", operations: { "agglomerative.fit": { run } } };
