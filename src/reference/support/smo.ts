/**
 * Sequential minimal optimisation of the SVM's dual: maximise Σα − ½‖w‖², where w = Σαyx, 0 ≤ α ≤ c and Σαy = 0.
 *
 * A row is on the margin at one bias, y − w·x. At the optimum, b is at least that for each row whose y·α could still
 * rise, and at most that for each whose y·α could fall. Two rows whose demands conflict can be improved together, and
 * a sweep pairs off all such rows, worst first, in O(rows · (features + log rows)).
 */
import type { Matrix, Vector } from "../../contract/support/fields.js";
import { dot, indices, squaredDistance, sum } from "./vectors.js";

export interface Dual {
  readonly x: Matrix;
  readonly y: Vector;
  readonly c: number;
  readonly alphas: Float64Array;
  readonly weights: Float64Array;
}

interface Sweep {
  /** The least and the greatest bias that the rows allowed before the sweep. They cross until the optimum. */
  readonly least: number;
  readonly most: number;
  /** The rows that took part in a conflict. */
  readonly active: readonly number[];
}

/** Most rows settle early, so the rest get many sweeps of their own between two sweeps of all. */
const INNER_ROUNDS = 25;
const SWEEPS_A_ROUND = 4;
/** Extrapolating also magnifies the rounding in Σαy. */
const MOST_EXTRAPOLATION = 1e4;
const MOST_OUTER_SWEEPS = 20_000;
/** A bound on the rows visited in all, so that a large problem that is not converging gives up within a minute or so. */
const MOST_VISITS = 3e8;

function roomToRise({ y, c, alphas }: Dual, i: number): number {
  return y[i] > 0 ? c - alphas[i] : alphas[i];
}

function roomToFall({ y, c, alphas }: Dual, i: number): number {
  return y[i] > 0 ? alphas[i] : c - alphas[i];
}

function marginBias({ x, y, weights }: Dual, i: number): number {
  return y[i] - dot(weights, x[i]);
}

/** Raises y·α of one row and lowers that of the other by the best equal step, which keeps Σαy as it is. */
function improvePair(dual: Dual, rising: number, falling: number): void {
  const { x, y, c, alphas, weights } = dual;
  const conflict = marginBias(dual, rising) - marginBias(dual, falling);
  if (!(conflict > 0)) return;
  const [rise, fall] = [roomToRise(dual, rising), roomToFall(dual, falling)];
  const step = Math.min(conflict / squaredDistance(x[rising], x[falling]), rise, fall);
  // A multiplier that reaches a bound lands on it exactly.
  alphas[rising] = step === rise && y[rising] > 0 ? c : alphas[rising] + y[rising] * step;
  alphas[falling] = step === fall && y[falling] < 0 ? c : alphas[falling] - y[falling] * step;
  for (let j = 0; j < weights.length; j++) weights[j] += step * (x[rising][j] - x[falling][j]);
}

export function sweep(dual: Dual, rows: readonly number[], biases: Float64Array, tolerance: number): Sweep {
  let [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const i of rows) {
    biases[i] = marginBias(dual, i);
    if (biases[i] > least && roomToRise(dual, i) > 0) least = biases[i];
    if (biases[i] < most && roomToFall(dual, i) > 0) most = biases[i];
  }
  if (least - most <= tolerance) return { least, most, active: [] };
  const rises = (i: number): boolean => biases[i] > most && roomToRise(dual, i) > 0;
  const falls = (i: number): boolean => biases[i] < least && roomToFall(dual, i) > 0;
  const active = rows.filter((i) => rises(i) || falls(i)).sort((a, b) => biases[a] - biases[b]);
  const [rising, falling] = [active.filter(rises).reverse(), active.filter(falls)];
  for (let k = 0; k < Math.min(rising.length, falling.length); k++) improvePair(dual, rising[k], falling[k]);
  return { least, most, active };
}

/**
 * Where features differ in scale, pairs zigzag down a narrow valley. So go on along their net movement since `before`,
 * as far as helps and as the bounds allow.
 */
export function extrapolate({ x, y, c, alphas, weights }: Dual, rows: readonly number[], before: Vector): void {
  const moves = rows.map((i, k) => alphas[i] - before[k]);
  const change = new Float64Array(weights.length);
  let room = MOST_EXTRAPOLATION;
  rows.forEach((i, k) => {
    if (moves[k] === 0) return;
    room = Math.min(room, ((moves[k] > 0 ? c : 0) - alphas[i]) / moves[k]);
    for (let j = 0; j < change.length; j++) change[j] += moves[k] * y[i] * x[i][j];
  });
  const step = Math.min(room, (sum(moves) - dot(weights, change)) / dot(change, change));
  if (!(step > 0)) return;
  for (const [k, i] of rows.entries()) alphas[i] = Math.min(c, Math.max(0, alphas[i] + step * moves[k]));
  for (let j = 0; j < change.length; j++) weights[j] += step * change[j];
}

/** Sweeps the given rows alone until they agree to within `goal`. Returns how many visits to a row that took. */
export function settle(dual: Dual, active: readonly number[], biases: Float64Array, goal: number): number {
  let visits = 0;
  for (let round = 0, rows = active; round < INNER_ROUNDS; round++) {
    const before = rows.map((i) => dual.alphas[i]);
    let conflicting = rows;
    for (let sweeps = 0; sweeps < SWEEPS_A_ROUND; sweeps++) {
      conflicting = sweep(dual, rows, biases, goal).active;
      visits += rows.length;
      if (conflicting.length === 0) return visits;
    }
    extrapolate(dual, rows, before);
    // Rows take turns at being in conflict, so those strictly between the bounds are kept as well.
    const kept = new Set(conflicting);
    rows = rows.filter((i) => kept.has(i) || (dual.alphas[i] > 0 && dual.alphas[i] < dual.c));
  }
  return visits;
}

/** Improves `dual` in place until the rows agree on a bias to within `tolerance`, and returns that bias. */
export function optimiseDual(dual: Dual, tolerance: number, betweenSweeps?: () => void): number {
  const all = indices(dual.x.length);
  const biases = new Float64Array(all.length);
  for (let outer = 0, visits = 0; outer < MOST_OUTER_SWEEPS && visits < MOST_VISITS; outer++) {
    const { least, most, active } = sweep(dual, all, biases, tolerance);
    if (active.length === 0) return (least + most) / 2;
    visits += all.length + settle(dual, active, biases, Math.max(tolerance, (least - most) / 10));
    betweenSweeps?.();
  }
  throw new RangeError("the SVM did not converge: bring the features to similar scales, or lower c");
}
