// k-means with k-means++ seeding and restarts, which stops when the centres barely move.
type Point = number[];
type Input = { x: Point[]; k: number; seed?: number; restarts?: number };

const squared = (a: Point, b: Point): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function seedCenters(x: Point[], k: number, random: () => number): Point[] {
  const centers = [x[Math.floor(random() * x.length)]];
  while (centers.length < k) {
    const weights = x.map((p) => Math.min(...centers.map((c) => squared(p, c))));
    let ticket = random() * weights.reduce((a, b) => a + b, 0);
    let i = 0;
    while (i < x.length - 1 && ticket >= weights[i]) ticket -= weights[i++];
    centers.push(x[i]);
  }
  return centers;
}

function lloyd(x: Point[], start: Point[]) {
  let centers = start;
  let labels: number[] = [];
  for (let round = 0; round < 100; round++) {
    labels = x.map((p) => {
      const distances = centers.map((c) => squared(p, c));
      return distances.indexOf(Math.min(...distances));
    });
    const sums = centers.map((c) => c.map(() => 0));
    const counts = centers.map(() => 0);
    x.forEach((p, i) => {
      counts[labels[i]]++;
      for (let j = 0; j < p.length; j++) sums[labels[i]][j] += p[j];
    });
    const moved = sums.map((sum, c) => (counts[c] > 0 ? sum.map((v) => v / counts[c]) : centers[c]));
    const shift = Math.max(...moved.map((c, i) => Math.sqrt(squared(c, centers[i]))));
    centers = moved;
    if (shift < 1e-6) break;
  }
  return { labels, centers, sse: x.reduce((s, p, i) => s + squared(p, centers[labels[i]]), 0) };
}

function run({ x, k, seed = 1, restarts = 10 }: Input) {
  let state = seed >>> 0;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  let best = lloyd(x, seedCenters(x, k, random));
  for (let attempt = 1; attempt < restarts; attempt++) {
    const result = lloyd(x, seedCenters(x, k, random));
    if (result.sse < best.sse) best = result;
  }
  return best;
}

export default {
  name: "kmeans-plus-plus",
  version: "1",
  operations: { "kmeans.fit": { accepts: ["seed", "restarts"], run } },
};
