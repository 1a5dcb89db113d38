/**
 * Sequential minimal optimisation of the SVM's dual: maximise Σα − ½‖w‖², where w = Σαyx, 0 ≤ α ≤ c and Σαy = 0.
 *
 * A row is on the margin at one bias, y − w·x. At the optimum, b is at least that for each row whose y·α could still
 * rise, and at most that for each whose y·α could fall. Two rows whose demands conflict can be improved together, and
 * a sweep pairs off all such rows, worst first, in O(rows · (features + log rows)).
 * Pairs alone zigzag where features differ in scale, so the free rows are also solved for together.
 */

import { dot, indices, squaredDistance } from "../math/vectors.js";
import { type Dual, solveFreeRows } from "./dual.js";

interface Sweep {
  /** The least and the greatest bias that the rows allowed before the sweep. They cross until the optimum. */
  readonly least: number;
  readonly most: number;
  /** The rows that took part in a conflict. */
  readonly active: readonly number[];
}

/** Most rows settle early, so the rest get several sweeps of their own between two sweeps of all. */
const INNER_SWEEPS = 8;
/** With many features, solving for the free rows can cost far more than sweeping. It gets this many times the work. */
const SOLVING_SHARE = 2;
const MOST_OUTER_SWEEPS = 100_000;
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

/** Sweeps the given rows alone until they agree to within `goal`. Returns how many visits to a row that took. */
export function settle(dual: Dual, active: readonly number[], biases: Float64Array, goal: number): number {
  let sweeps = 1;
  while (sweep(dual, active, biases, goal).active.length > 0 && sweeps < INNER_SWEEPS) sweeps++;
  return sweeps * active.length;
}

/** Improves `dual` in place until the rows agree on a bias to within `tolerance`, and returns that bias. */
export function optimiseDual(dual: Dual, tolerance: number, betweenSweeps?: () => void): number {
  const all = indices(dual.x.length);
  const biases = new Float64Array(all.length);
  for (let outer = 0, visits = 0, solving = 0; outer < MOST_OUTER_SWEEPS && visits + solving < MOST_VISITS; outer++) {
    const { least, most, active } = sweep(dual, all, biases, tolerance);
    if (active.length === 0) return (least + most) / 2;
    visits += all.length + settle(dual, active, biases, Math.max(tolerance, (least - most) / 10));
    if (solving < SOLVING_SHARE * visits) solving += solveFreeRows(dual, all, SOLVING_SHARE * visits);
    betweenSweeps?.();
  }
  throw new RangeError("the SVM did not converge: bring the features to similar scales, or lower c");
}
