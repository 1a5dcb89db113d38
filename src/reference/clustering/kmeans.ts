/**
 * k-means clustering by Lloyd's algorithm: assign each row to its nearest centre, move each centre to the mean of its
 * rows, and repeat. A round costs O(rows · k · features). See spec/kmeans.md.
 */
import type contracts from "../../contract/clustering/kmeans.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkInteger, checkList, checkMatrix, demand } from "../math/arguments.js";
import { permutation, type RandomSource, randomSource } from "../math/random.js";
import { indices, squaredDistance, sum, zeros } from "../math/vectors.js";
import { elkanAssigner } from "./elkan.js";
import { nearestCenters } from "./nearest-centers.js";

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

/**
 * The shortcut in assigning keeps one bound for each row and centre. It repays that only with enough of them and enough
 * features, and once the centres' first long moves are over. It is left out past 256 MB of bounds.
 */
const SHORTCUT = { leastFeatures: 8, leastBounds: 2 ** 14, mostBounds: 2 ** 25, afterRounds: 3 };

/** Each row's argMin over the centres of ‖row − centre‖²; of several, the first. */
export function assignToCenters(x: Matrix, centers: Matrix): number[] {
  return nearestCenters(x, centers);
}

/**
 * Each cluster's mean. An empty cluster keeps its centre. What is summed is each row's difference from its cluster's
 * first, so that a large offset costs no digits.
 */
export function updateCenters(x: Matrix, labels: readonly number[], centers: Matrix): Matrix {
  const sizes = zeros(centers.length);
  const origins = centers.slice();
  const totals = centers.map((center) => center.slice());
  for (let i = 0; i < x.length; i++) {
    const row = x[i];
    const total = totals[labels[i]];
    if (sizes[labels[i]]++ === 0) {
      origins[labels[i]] = row;
      for (let j = 0; j < row.length; j++) total[j] = 0;
    }
    const origin = origins[labels[i]];
    for (let j = 0; j < row.length; j++) total[j] += row[j] - origin[j];
  }
  return totals.map((total, k) => {
    if (sizes[k] > 0) for (let j = 0; j < total.length; j++) total[j] = origins[k][j] + total[j] / sizes[k];
    return total;
  });
}

/** SSE = Σᵢ ‖xᵢ − centre of row i‖². */
export function sumOfSquaredErrors(x: Matrix, labels: readonly number[], centers: Matrix): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += squaredDistance(x[i], centers[labels[i]]);
  return total;
}

/** Takes the two steps in turn until the labels stay as they are, or for `rounds` rounds. */
export function alternateSteps(
  x: Matrix,
  start: Matrix,
  rounds: number | undefined,
  assign: typeof assignToCenters,
  update: typeof updateCenters,
): Clustering {
  let labels = assign(x, start);
  let centers = update(x, labels, start);
  for (let round = 1; round !== rounds; round++) {
    if (round === MOST_ROUNDS) throw new RangeError(`k-means did not converge in ${MOST_ROUNDS} rounds`);
    const next = assign(x, centers);
    if (next.every((label, i) => label === labels[i])) break;
    labels = next;
    centers = update(x, labels, centers);
  }
  return { labels, centers, sse: sumOfSquaredErrors(x, labels, centers) };
}

/** `assignToCenters`, for the rounds of one run. */
function assignerFor(x: Matrix, k: number): typeof assignToCenters {
  const { leastFeatures, leastBounds, mostBounds, afterRounds } = SHORTCUT;
  if (x[0].length < leastFeatures || x.length * k < leastBounds || x.length * k > mostBounds) return assignToCenters;
  const shortcut = elkanAssigner(x.length, k);
  let round = 0;
  return (rows, centers) => (++round > afterRounds ? shortcut : assignToCenters)(rows, centers);
}

function descend(x: Matrix, start: Matrix, maxIterations: number | undefined): Clustering {
  if (maxIterations !== undefined) checkInteger("maxIterations", maxIterations, 1);
  return alternateSteps(x, start, maxIterations, assignerFor(x, start.length), updateCenters);
}

/** Lloyd's algorithm from the given centres. */
export function lloyd(x: Matrix, start: Matrix, maxIterations?: number): Clustering {
  checkMatrix("x", x);
  checkMatrix("centers", start, x[0].length);
  return descend(x, start, maxIterations);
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
    checkMatrix("centers", centers, x[0].length);
    return descend(x, centers, maxIterations);
  }
  const runFrom = (one: number): Clustering => descend(x, kMeansPlusPlusCenters(x, k, one), maxIterations);
  const [first, ...others] = restartSeeds(seed, restarts);
  return others.reduce((best, one) => {
    const run = runFrom(one);
    return run.sse < best.sse ? run : best;
  }, runFrom(first));
}

export default {
  "kmeans.fit": {
    run: ({ x, k, ...options }) => kMeans(x, k, options),
  },
} satisfies OperationsFor<typeof contracts>;
