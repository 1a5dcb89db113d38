/**
 * The SVM's dual: maximise Σα − ½‖w‖², where w = Σαyx, 0 ≤ α ≤ c and Σαy = 0.
 *
 * A row lies on the margin at one bias, y − w·x. The KKT conditions say that b is at least that for each row whose y·α
 * could still rise, and at most that for each whose y·α could fall. Sequential minimal optimisation takes two rows that
 * leave no such b, and optimises their multipliers while the others stay fixed. A sweep pairs off all such rows, worst
 * first, in O(rows · (features + log rows)).
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { addMultiple, argMax, dot, indices, subtract, sum, zeros } from "../math/vectors.js";
import type { LinearModel } from "./linear-model.js";

interface Dual {
  readonly x: Matrix;
  readonly y: Vector;
  readonly c: number;
  readonly alphas: number[];
  readonly weights: number[];
}

/** A move of some rows' multipliers that keeps Σαy as it is, and the change in w that comes with it. */
interface Direction {
  readonly moves: number[];
  readonly change: number[];
}

const MOST_SWEEPS = 20_000;
/** Solving for the free rows costs far more than a sweep, and less once sweeps have brought most rows to a bound. */
const SWEEPS_PER_SOLVE = 10;
/** A change whose square has shrunk to this share is rounding error. */
const CANCELLED = 1e-20;

/** Lowers y·α of the first of `rows`, and raises that of the k-th by as much. */
function pairDirection({ x, y }: Dual, rows: readonly number[], k: number): Direction {
  const moves = zeros(k + 1);
  moves[0] = -y[rows[0]];
  moves[k] = y[rows[k]];
  return { moves, change: subtract(x[rows[k]], x[rows[0]]) };
}

/** Takes the best step along a direction that the bounds allow. Returns the position in `rows` that stopped it, or −1. */
function advance({ c, alphas, weights }: Dual, rows: readonly number[], { moves, change }: Direction): number {
  // Along the direction, the dual is a parabola with its top at this step.
  const best = (sum(moves) - dot(weights, change)) / dot(change, change);
  const bounds = moves.map((move) => (move * best > 0 ? c : 0));
  let step = best;
  let stopper = -1;
  for (let k = 0; k < moves.length; k++) {
    const room = (bounds[k] - alphas[rows[k]]) / moves[k];
    if (Math.abs(room) < Math.abs(step)) [step, stopper] = [room, k];
  }
  // 0 / 0: the dual is level, as between two copies of a row.
  if (Number.isNaN(step)) return -1;
  for (let k = 0; k < moves.length; k++) {
    alphas[rows[k]] = k === stopper ? bounds[k] : Math.min(c, Math.max(0, alphas[rows[k]] + step * moves[k]));
  }
  addMultiple(weights, step, change);
  return stopper;
}

/**
 * Pairs alone zigzag where features differ in scale. This optimises together the rows whose multipliers are strictly
 * between the bounds. Each in turn is paired with the first, and Gram-Schmidt makes the pair's change in w
 * perpendicular to the earlier ones, so that no step undoes another.
 */
function solveFreeRows(dual: Dual): void {
  const rooms = dual.alphas.map((alpha) => Math.min(alpha, dual.c - alpha));
  // A row near a bound is likely to drop out, which undoes least if it comes last.
  const free = indices(rooms.length)
    .filter((i) => rooms[i] > 0)
    .sort((a, b) => rooms[b] - rooms[a]);
  let taken: Direction[] = [];
  for (let k = 1; k < free.length; k++) {
    const { moves, change } = pairDirection(dual, free, k);
    const whole = dot(change, change);
    for (const earlier of taken) {
      const factor = -dot(change, earlier.change) / dot(earlier.change, earlier.change);
      addMultiple(change, factor, earlier.change);
      addMultiple(moves, factor, earlier.moves);
    }
    const stopper = advance(dual, free, { moves, change });
    if (stopper >= 0) {
      // That row has reached a bound and drops out, with the directions that move it.
      free.splice(stopper, 1);
      taken = taken.filter((earlier) => earlier.moves.length <= stopper);
      k = Math.max(0, stopper - 1);
    } else if (dot(change, change) > CANCELLED * whole) taken.push({ moves, change });
  }
}

/** Starts from α = 0, and sweeps until some bias meets the KKT conditions, or the dual's value passes `ceiling`. */
export function solveDual(
  x: Matrix,
  y: Vector,
  c: number,
  tolerance: number,
  ceiling = Number.POSITIVE_INFINITY,
): LinearModel & { alphas: Vector } {
  const alphas = zeros(x.length);
  const weights = zeros(x[0].length);
  const dual = { x, y, c, alphas, weights };
  const canRise = (i: number): boolean => (y[i] > 0 ? alphas[i] < c : alphas[i] > 0);
  const canFall = (i: number): boolean => (y[i] > 0 ? alphas[i] > 0 : alphas[i] < c);
  for (let sweep = 1; sweep <= MOST_SWEEPS; sweep++) {
    // Moving the origin changes only b. With a support vector as the origin, an offset costs no digits.
    const origin = x[argMax(alphas)];
    const biases = x.map((row, i) => y[i] - dot(weights, subtract(row, origin)));
    const ascending = indices(x.length).sort((a, b) => biases[a] - biases[b]);
    const rising = ascending.filter(canRise).reverse();
    const falling = ascending.filter(canFall);
    const [least, most] = [biases[rising[0]], biases[falling[0]]];
    if (least - most <= tolerance || sum(alphas) - dot(weights, weights) / 2 > ceiling) {
      return { weights, bias: (least + most) / 2 - dot(weights, origin), alphas };
    }

    for (let k = 0; biases[rising[k]] > biases[falling[k]]; k++) {
      const pair = [falling[k], rising[k]];
      advance(dual, pair, pairDirection(dual, pair, 1));
    }
    if (sweep % SWEEPS_PER_SOLVE === 0) solveFreeRows(dual);
  }
  throw new RangeError("the SVM did not converge: bring the features to similar scales, or lower c");
}
