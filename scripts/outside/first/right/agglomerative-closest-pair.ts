// Agglomerative clustering that searches all pairs of clusters before every merge.
type Point = number[];
type Input = { x: Point[]; linkage: string; k: number };

const distance = (a: Point, b: Point): number => Math.sqrt(a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0));
const centroid = (ps: Point[]): Point => ps[0].map((_, j) => ps.reduce((s, p) => s + p[j], 0) / ps.length);

function between(a: Point[], b: Point[], linkage: string): number {
  if (linkage === "ward") {
    const factor = (2 * a.length * b.length) / (a.length + b.length);
    return Math.sqrt(factor) * distance(centroid(a), centroid(b));
  }
  const all = a.flatMap((p) => b.map((q) => distance(p, q)));
  if (linkage === "single") return Math.min(...all);
  if (linkage === "complete") return Math.max(...all);
  return all.reduce((s, v) => s + v, 0) / all.length;
}

function run({ x, linkage, k }: Input) {
  const clusters = x.map((_, i) => [i]);
  while (clusters.length > k) {
    const points = clusters.map((members) => members.map((i) => x[i]));
    let best = { a: 0, b: 1, gap: Infinity };
    for (let a = 0; a < clusters.length; a++) {
      for (let b = a + 1; b < clusters.length; b++) {
        const gap = between(points[a], points[b], linkage);
        if (gap < best.gap) best = { a, b, gap };
      }
    }
    clusters[best.a].push(...clusters[best.b]);
    clusters.splice(best.b, 1);
  }
  return { labels: x.map((_, i) => clusters.findIndex((members) => members.includes(i))) };
}

export default { name: "agglomerative-closest-pair", version: "1", operations: { "agglomerative.fit": { run } } };
