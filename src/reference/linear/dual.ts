/** The SVM's dual: maximise Σα − ½‖w‖², where w = Σαyx, 0 ≤ α ≤ c and Σαy = 0. */
import type { Matrix, Vector } from "../../core/fields.js";
import { dot, subtract, sum, zeros } from "../math/vectors.js";

export interface Dual {
  readonly x: Matrix;
  readonly y: Vector;
  readonly c: number;
  readonly alphas: Float64Array;
  readonly weights: Float64Array;
}

/** A move of some rows' multipliers that keeps Σαy as it is, and the change in w that comes with it. */
interface Direction {
  readonly moves: number[];
  readonly change: number[];
}

/** A change whose square has shrunk to this share is rounding error. */
const CANCELLED = 1e-20;

export function isFree({ c, alphas }: Dual, i: number): boolean {
  return alphas[i] > 0 && alphas[i] < c;
}

/** The dual's rate of gain along a direction. */
function slopeOf({ weights }: Dual, { moves, change }: Direction): number {
  return sum(moves) - dot(weights, change);
}

/** Takes the step, or as much of it as the bounds allow. Returns the position in `rows` that stopped it, or −1. */
function advance({ c, alphas, weights }: Dual, rows: readonly number[], direction: Direction, wanted: number): number {
  const { moves, change } = direction;
  let step = wanted;
  let stopper = -1;
  for (let k = 0; k < moves.length; k++) {
    const room = ((moves[k] * wanted > 0 ? c : 0) - alphas[rows[k]]) / moves[k];
    if (!(Math.abs(room) < Math.abs(step))) continue;
    step = room;
    stopper = k;
  }
  if (!Number.isFinite(step)) return -1;
  for (let k = 0; k < moves.length; k++) alphas[rows[k]] = Math.min(c, Math.max(0, alphas[rows[k]] + step * moves[k]));
  // A multiplier that reaches a bound lands on it exactly.
  if (stopper >= 0) alphas[rows[stopper]] = moves[stopper] * wanted > 0 ? c : 0;
  for (let j = 0; j < change.length; j++) weights[j] += step * change[j];
  return stopper;
}

function addMultiple(target: number[], factor: number, source: Vector): void {
  for (let j = 0; j < source.length; j++) target[j] += factor * source[j];
}

/**
 * Finds the best multipliers for the rows that are strictly between the bounds, however the features are scaled. Each
 * row in turn is paired with the first, and Gram-Schmidt makes the pair's change in w perpendicular to the earlier
 * ones, so that no step undoes another. A row that reaches a bound drops out.
 *
 * It stops once its work, counted in operations on a row, passes `mostWork`. Returns that work.
 */
export function solveFreeRows(dual: Dual, rows: readonly number[], mostWork: number): number {
  const { x, y } = dual;
  const free = rows.filter((i) => isFree(dual, i));
  const taken: (Direction & { last: number; square: number })[] = [];
  let work = 0;
  for (let k = 1; k < free.length && work <= mostWork; k++) {
    const moves = zeros(k + 1);
    moves[0] = -y[free[0]];
    moves[k] = y[free[k]];
    const change = subtract(x[free[k]], x[free[0]]);
    const whole = dot(change, change);
    for (const earlier of taken) {
      const factor = -dot(change, earlier.change) / earlier.square;
      addMultiple(change, factor, earlier.change);
      addMultiple(moves, factor, earlier.moves);
    }
    work += taken.length + 2;
    const square = dot(change, change);
    const direction = { moves, change, last: k, square };
    const stopper = advance(dual, free, direction, slopeOf(dual, direction) / square);
    if (stopper >= 0) {
      // The directions that do not involve that row are still good.
      free.splice(stopper, 1);
      while (taken.length > 0 && taken[taken.length - 1].last >= stopper) taken.pop();
      k = Math.max(0, stopper - 1);
    } else if (square > CANCELLED * whole) taken.push(direction);
  }
  return work;
}
