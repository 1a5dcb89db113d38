/**
 * X = QR by modified Gram-Schmidt with column pivoting. Q's columns are at right angles to each other, of any length,
 * and R is triangular with ones on its diagonal. It costs O(rows · columns²).
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { addMultiple, argMax, dot, indices, zeros } from "../math/vectors.js";

/** What is left of a dependent column of length 1 is rounding error, which stays below this times √rows. */
const NEGLIGIBLE = 64 * Number.EPSILON;

/** A column of Q, which is what was left of X's column `pivot`, and the row of R that goes with it. */
interface QrStep {
  readonly pivot: number;
  readonly q: Vector;
  /** q·q */
  readonly square: number;
  /** The multiple of q in each column that was still waiting. */
  readonly r: Vector;
}

export interface Qr {
  readonly width: number;
  /** One for each independent column, so there are as many as the rank. */
  readonly steps: readonly QrStep[];
}

/** rest ← rest − (q·rest / q·q)·q, in place. Returns that multiple of q. */
function removeAlong(rest: number[], q: Vector, square: number): number {
  const multiple = dot(q, rest) / square;
  addMultiple(rest, -multiple, q);
  return multiple;
}

/** Takes next the column with the greatest share of its own length left, so that units do not decide the rank. */
export function factorise(columns: Matrix): Qr {
  const rests = columns.map((column) => column.slice());
  const wholes = columns.map((column) => dot(column, column) || 1);
  const waiting = indices(columns.length);
  const steps: QrStep[] = [];
  while (waiting.length > 0) {
    const shares = waiting.map((j) => dot(rests[j], rests[j]) / wholes[j]);
    const best = argMax(shares);
    if (shares[best] <= NEGLIGIBLE ** 2 * (columns[0].length + columns.length)) break;
    const [pivot] = waiting.splice(best, 1);
    const q = rests[pivot];
    const square = dot(q, q);
    const r = zeros(columns.length);
    for (const j of waiting) r[j] = removeAlong(rests[j], q, square);
    steps.push({ pivot, q, square, r });
  }
  return { width: columns.length, steps };
}

/** A w that minimises ‖Xw − y‖. A dependent column gets a weight of 0. */
export function solveByQr({ width, steps }: Qr, y: Vector): number[] {
  // Taking each part off y as it is found is what keeps Gram-Schmidt accurate.
  const rest = y.slice();
  const multiples = steps.map(({ q, square }) => removeAlong(rest, q, square));
  // Rw = those multiples, solved from the last row up.
  const weights = zeros(width);
  for (let k = steps.length - 1; k >= 0; k--) weights[steps[k].pivot] = multiples[k] - dot(weights, steps[k].r);
  return weights;
}
