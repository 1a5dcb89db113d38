// Bisecting k-means: split the cluster with the greatest SSE, keeping the best of five tries.
type Point = number[];

const squared = (a: Point, b: Point): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function run({ x, k }: { x: Point[]; k: number }) {
  const mean = (ids: number[]): Point => x[0].map((_, j) => ids.reduce((s, i) => s + x[i][j], 0) / ids.length);
  const pick = (ids: number[]): Point => x[ids[Math.floor(Math.random() * ids.length)]];
  const cost = (ids: number[]): number => {
    const center = mean(ids);
    return ids.reduce((s, i) => s + squared(x[i], center), 0);
  };
  const bisect = (ids: number[]): number[][] => {
    let a = pick(ids);
    const others = ids.filter((i) => squared(x[i], a) > 0);
    if (others.length === 0) return [ids.slice(0, 1), ids.slice(1)];
    let b = pick(others);
    let left: number[] = [];
    let right: number[] = [];
    for (let round = 0; round < 50; round++) {
      left = ids.filter((i) => squared(x[i], a) <= squared(x[i], b));
      right = ids.filter((i) => !left.includes(i));
      a = mean(left);
      b = mean(right);
    }
    return [left, right];
  };
  const total = (parts: number[][]): number => parts.reduce((s, ids) => s + cost(ids), 0);
  const clusters = [[...x.keys()]];
  while (clusters.length < k) {
    const costs = clusters.map((ids) => (ids.length > 1 ? cost(ids) : -1));
    const worst = costs.indexOf(Math.max(...costs));
    const tries = Array.from({ length: 5 }, () => bisect(clusters[worst]));
    tries.sort((p, q) => total(p) - total(q));
    clusters.splice(worst, 1, ...tries[0]);
  }
  return { labels: x.map((_, i) => clusters.findIndex((ids) => ids.includes(i))), sse: total(clusters) };
}

export default { name: "divisive-bisecting", version: "1", operations: { "divisive.fit": { run } } };
