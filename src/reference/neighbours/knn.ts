/**
 * k-nearest neighbours. Nothing is trained: each query is compared with every row, and its k nearest rows vote or are
 * averaged. A query costs O(rows · (features + log k)). See spec/knn.md.
 */
import type contracts from "../../contract/neighbours/knn.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkLabels, checkMatrix, checkVector, demand } from "../math/arguments.js";
import { mean, squaredDistance, subtract } from "../math/vectors.js";

export type KnnMetric = "euclidean" | "manhattan";

/** Σⱼ |aⱼ − bⱼ|. */
export function manhattanDistance(a: Vector, b: Vector): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) total += Math.abs(a[j] - b[j]);
  return total;
}

/** √Σⱼ (aⱼ − bⱼ)². Where the squares would overflow or vanish, the slower `Math.hypot` does without them. */
function euclideanDistance(a: Vector, b: Vector): number {
  const square = squaredDistance(a, b);
  if (square > 1e-290 && square < 1e290) return Math.sqrt(square);
  return subtract(a, b).reduce((length, difference) => Math.hypot(length, difference), 0);
}

const DISTANCES = { euclidean: euclideanDistance, manhattan: manhattanDistance };

/** The positions of the k rows with the least `distanceOf`, nearest first; of tied rows, the earlier. */
export function nearestRowsBy(x: Matrix, k: number, distanceOf: (row: Vector) => number): number[] {
  const candidates: { position: number; distance: number }[] = [];
  let bound = Number.POSITIVE_INFINITY;
  const keepNearest = (): void => {
    candidates.sort((a, b) => a.distance - b.distance).splice(k);
    bound = candidates[k - 1].distance;
  };
  // Sorting all rows would waste time: one that is no nearer than k earlier rows can be dropped at once.
  for (let position = 0; position < x.length; position++) {
    const distance = distanceOf(x[position]);
    if (distance < bound || position < k) candidates.push({ position, distance });
    if (candidates.length === 2 * k) keepNearest();
  }
  keepNearest();
  return candidates.map(({ position }) => position);
}

/** For each query, the positions of its k nearest rows, nearest first. */
export function nearestNeighbours(x: Matrix, k: number, queries: Matrix, metric: KnnMetric = "euclidean"): number[][] {
  checkMatrix("x", x);
  checkInteger("k", k, 1, x.length);
  checkMatrix("queries", queries, x[0].length);
  checkChoice("metric", metric, Object.keys(DISTANCES));
  const distance = DISTANCES[metric];
  return queries.map((query) => {
    const nearest = nearestRowsBy(x, k, (row) => distance(row, query));
    demand(
      Number.isFinite(distance(x[nearest[k - 1]], query)),
      "x",
      "is so far from a query that a distance overflows",
    );
    return nearest;
  });
}

/** A most frequent label; of several, the one that comes first, which is the nearest neighbour's. */
export function neighbourVote<Name extends Label>(labels: readonly Name[]): Name {
  const votes = new Map<Name, number>();
  for (const label of labels) votes.set(label, (votes.get(label) ?? 0) + 1);
  const [winner] = [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return winner;
}

export function knnClassify<Name extends Label>(
  x: Matrix,
  y: readonly Name[],
  k: number,
  queries: Matrix,
  metric?: KnnMetric,
): Name[] {
  const neighbours = nearestNeighbours(x, k, queries, metric);
  checkLabels("y", y, x.length);
  return neighbours.map((positions) => neighbourVote(positions.map((i) => y[i])));
}

export function knnRegress(x: Matrix, y: Vector, k: number, queries: Matrix, metric?: KnnMetric): number[] {
  const neighbours = nearestNeighbours(x, k, queries, metric);
  checkVector("y", y, x.length);
  const means = neighbours.map((positions) => mean(positions.map((i) => y[i])));
  demand(means.every(Number.isFinite), "y", "is so large that a sum overflows: rescale it");
  return means;
}

export default {
  "knn.classify": {
    run: ({ x, y, k, queries, metric }) => ({ predictions: knnClassify(x, y, k, queries, metric) }),
  },
  "knn.regress": {
    run: ({ x, y, k, queries, metric }) => ({ predictions: knnRegress(x, y, k, queries, metric) }),
  },
} satisfies OperationsFor<typeof contracts>;
