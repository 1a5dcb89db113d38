/** Two ways to solve a linear system in doubles. */
import type { Matrix, Vector } from "../../core/fields.js";
import { removeDirection } from "./columns.js";
import { argMax, dot, indices, zeros } from "./vectors.js";

/** What is left of a dependent vector of length 1 is rounding error, which stays below this times √(its length). */
const NEGLIGIBLE = 64 * Number.EPSILON;

/** target ← target − factor · source */
function subtractMultiple(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] -= factor * source[i];
}

/** Gauss-Jordan elimination, for a symmetric positive semi-definite matrix. `undefined` if it is singular. */
export function solveSquare(matrix: Matrix, right: Vector): number[] | undefined {
  const size = matrix.length;
  const rows = matrix.map((row, i) => Float64Array.from([...row, right[i]]));
  for (let j = 0; j < size; j++) {
    // Such a matrix needs no row swaps, and a pivot that has all but cancelled means a dependent column.
    if (!(rows[j][j] > NEGLIGIBLE * matrix[j][j])) return undefined;
    for (const row of rows) if (row !== rows[j]) subtractMultiple(row, row[j] / rows[j][j], rows[j]);
  }
  return rows.map((row, j) => row[size] / row[j]);
}

/** The row of R that has its diagonal in column `pivot`. The diagonal is 1, and is left out. */
interface QrStep {
  readonly pivot: number;
  readonly r: Vector;
}

/**
 * Modified Gram-Schmidt with column pivoting, on the first `count` columns. It stops at the rank. A column is ranked by
 * the share of it that is left, so whether it counts as dependent has nothing to do with its unit. Any further columns
 * are carried along: taking each part off y as it is found is what keeps Gram-Schmidt accurate.
 */
function factorise(columns: readonly Float64Array[], count: number): QrStep[] {
  const waiting = indices(count);
  const carried = indices(columns.length).slice(count);
  const squares = waiting.map((j) => dot(columns[j], columns[j]));
  const wholes = squares.map((square) => square || 1);
  const leastShare = NEGLIGIBLE * NEGLIGIBLE * (columns[0].length + count);
  const steps: QrStep[] = [];
  while (waiting.length > 0) {
    const [pivot] = waiting.splice(argMax(waiting.map((j) => squares[j] / wholes[j])), 1);
    if (squares[pivot] / wholes[pivot] <= leastShare) break;
    const r = zeros(columns.length);
    const others = waiting.concat(carried);
    const rest = others.map((j) => columns[j]);
    removeDirection(columns[pivot], squares[pivot], rest).forEach(({ along, square }, k) => {
      r[others[k]] = along;
      squares[others[k]] = square;
    });
    steps.push({ pivot, r });
  }
  return steps;
}

/**
 * For each y in `targets`, the w that minimises ‖Xw − y‖, from X = QR, where Q's columns are orthogonal and of any
 * length. It overwrites its arguments.
 */
export function solveByQr(columns: readonly Float64Array[], targets: readonly Float64Array[]): number[][] {
  const steps = factorise([...columns, ...targets], columns.length);
  return targets.map((_, target) => {
    // Rw = y's multiples of Q's columns, solved from the last row up.
    const weights = zeros(columns.length);
    for (let k = steps.length - 1; k >= 0; k--) {
      const { pivot, r } = steps[k];
      weights[pivot] = r[columns.length + target] - dot(weights, r);
    }
    return weights;
  });
}
