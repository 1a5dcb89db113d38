/** Two ways to solve a linear system in doubles. */
import type { Matrix, Vector } from "../../contract/support/fields.js";
import { divideBy, removeDirection } from "./columns.js";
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

/** The row of R whose diagonal is in column `pivot`. */
interface QrStep {
  readonly pivot: number;
  readonly r: Vector;
}

/**
 * Modified Gram-Schmidt with column pivoting, on the columns whose squared lengths are given. It stops at the rank.
 * Any further columns are carried along, so their entries of R are Qᵀy. Taking each part off y as it is found is what
 * keeps Gram-Schmidt accurate.
 */
function factorise(columns: readonly Float64Array[], squares: number[]): QrStep[] {
  const waiting = indices(squares.length);
  const carried = indices(columns.length).slice(squares.length);
  const leastSquare = NEGLIGIBLE * NEGLIGIBLE * (columns[0].length + squares.length);
  const steps: QrStep[] = [];
  while (waiting.length > 0) {
    const [pivot] = waiting.splice(argMax(waiting.map((j) => squares[j])), 1);
    if (squares[pivot] <= leastSquare) break;
    const r = zeros(columns.length);
    r[pivot] = Math.sqrt(squares[pivot]);
    divideBy(columns[pivot], r[pivot]);
    const others = waiting.concat(carried);
    const rest = others.map((j) => columns[j]);
    removeDirection(columns[pivot], rest).forEach(({ along, square }, k) => {
      r[others[k]] = along;
      squares[others[k]] = square;
    });
    steps.push({ pivot, r });
  }
  return steps;
}

/**
 * For each y in `targets`, the w that minimises ‖Xw − y‖, from X = QR. It overwrites its arguments.
 * Columns are first scaled to length 1, so that whether one counts as dependent has nothing to do with its unit.
 */
export function solveByQr(columns: readonly Float64Array[], targets: readonly Float64Array[]): number[][] {
  const lengths = columns.map((column) => Math.sqrt(dot(column, column)) || 1);
  const squares = columns.map((column, j) => divideBy(column, lengths[j]));
  const steps = factorise([...columns, ...targets], squares);
  return targets.map((_, target) => {
    // Rw = Qᵀy, solved from the last row up.
    const weights = zeros(columns.length);
    for (let k = steps.length - 1; k >= 0; k--) {
      const { pivot, r } = steps[k];
      weights[pivot] = (r[columns.length + target] - dot(weights, r)) / r[pivot];
    }
    return weights.map((weight, j) => weight / lengths[j]);
  });
}
