/**
 * k-means clustering by Lloyd's algorithm: assign each row to its nearest centre, move each centre to the mean of its
 * rows, and repeat. A round costs O(rows · k · features). See spec/kmeans.md.
 */
import type contracts from "../../contract/clustering/kmeans.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkInteger, checkList, checkMatrix, checkSpread, demand } from "../math/arguments.js";
import { permutation, type RandomSource, randomSource } from "../math/random.js";
import { argMin, indices, meanRow, squaredDistance, sum } from "../math/vectors.js";

export interface Clustering {
  /** Each row's cluster: a position in `centers`. */
  readonly labels: readonly number[];
  readonly centers: Matrix;
  readonly sse: number;
}

export interface KMeansOptions {
  /** The starting centres. Without them, k-means++ chooses. */
  readonly centers?: Matrix;
  readonly maxIterations?: number;
  /** Starts this many times and keeps the least SSE. The default is 1. */
  readonly restarts?: number;
  /** The default is 0. */
  readonly seed?: number;
}

/** Exact arithmetic always reaches a fixed point. Rounding could in principle cycle, so the loop has an end. */
const MOST_ROUNDS = 100_000;

/** label(i) = the j that minimises ‖xᵢ − μⱼ‖²; of several, the first. */
export function assignToCenters(x: Matrix, centers: Matrix): number[] {
  const distances = new Float64Array(centers.length);
  return x.map((row) => {
    for (let j = 0; j < centers.length; j++) distances[j] = squaredDistance(row, centers[j]);
    return argMin(distances);
  });
}

/** μⱼ = the mean of the rows with label j. An empty cluster keeps its centre. */
export function updateCenters(x: Matrix, labels: readonly number[], centers: Matrix): Matrix {
  const clusters = centers.map((): Vector[] => []);
  for (let i = 0; i < x.length; i++) clusters[labels[i]].push(x[i]);
  return clusters.map((rows, j) => (rows.length > 0 ? meanRow(rows) : [...centers[j]]));
}

/** SSE = Σᵢ ‖xᵢ − centre of row i‖². */
export function sumOfSquaredErrors(x: Matrix, labels: readonly number[], centers: Matrix): number {
  return sum(x.map((row, i) => squaredDistance(row, centers[labels[i]])));
}

/** Assigns and updates in turn until the labels stay as they are, or for `maxIterations` rounds. */
export function lloyd(x: Matrix, start: Matrix, maxIterations?: number): Clustering {
  checkMatrix("x", x);
  checkSpread("x", x);
  checkMatrix("centers", start, x[0].length);
  checkSpread("centers", x.concat(start));
  if (maxIterations !== undefined) checkInteger("maxIterations", maxIterations, 1);

  let labels = assignToCenters(x, start);
  let centers = updateCenters(x, labels, start);
  for (let round = 1; round !== maxIterations; round++) {
    demand(round < MOST_ROUNDS, "x", `k-means did not converge in ${MOST_ROUNDS} rounds`);
    const next = assignToCenters(x, centers);
    if (next.every((label, i) => label === labels[i])) break;
    labels = next;
    centers = updateCenters(x, labels, centers);
  }
  return { labels, centers, sse: sumOfSquaredErrors(x, labels, centers) };
}

function checkClusterCount(x: Matrix, k: number): void {
  checkMatrix("x", x);
  checkInteger("k", k, 1, x.length);
}

/** The lecture's start: k distinct rows, chosen uniformly. */
export function randomCenters(x: Matrix, k: number, seed: number): Matrix {
  checkClusterCount(x, k);
  const distinct = [...new Map(x.map((row) => [String(row), row])).values()];
  demand(k <= distinct.length, "k", `is ${k}, but x holds only ${distinct.length} distinct rows`);
  return permutation(distinct.length, randomSource(seed))
    .slice(0, k)
    .map((i) => [...distinct[i]]);
}

/** A position drawn with a chance in proportion to its weight. */
function weightedChoice(weights: Vector, random: RandomSource): number {
  let rest = random.fraction() * sum(weights);
  for (let i = 0; i < weights.length; i++) {
    rest -= weights[i];
    if (rest < 0) return i;
  }
  return 0;
}

/** k-means++: each further centre is a row drawn in proportion to its squared distance from the centres so far. */
export function kMeansPlusPlusCenters(x: Matrix, k: number, seed: number): Matrix {
  checkClusterCount(x, k);
  checkSpread("x", x);
  const random = randomSource(seed);
  const centers = [[...x[random.below(x.length)]]];
  let distances = x.map(() => Number.POSITIVE_INFINITY);
  while (centers.length < k) {
    const newest = centers[centers.length - 1];
    distances = x.map((row, i) => Math.min(distances[i], squaredDistance(row, newest)));
    centers.push([...x[weightedChoice(distances, random)]]);
  }
  return centers;
}

/** One seed for each restart. A longer list begins with the shorter one, so more restarts never do worse. */
export function restartSeeds(seed: number, restarts: number): number[] {
  const random = randomSource(seed);
  return indices(restarts).map(() => random.below(2 ** 31));
}

export function kMeans(x: Matrix, k: number, options: KMeansOptions = {}): Clustering {
  const { centers, maxIterations, restarts = 1, seed = 0 } = options;
  checkClusterCount(x, k);
  checkInteger("restarts", restarts, 1);
  if (centers) {
    checkList("centers", centers, k);
    demand(restarts === 1, "restarts", "cannot be combined with centers");
    return lloyd(x, centers, maxIterations);
  }
  return restartSeeds(seed, restarts)
    .values()
    .map((one) => lloyd(x, kMeansPlusPlusCenters(x, k, one), maxIterations))
    .reduce((best, run) => (run.sse < best.sse ? run : best));
}

export default {
  "kmeans.fit": {
    run: ({ x, k, ...options }) => kMeans(x, k, options),
  },
} satisfies OperationsFor<typeof contracts>;
