/** Two ways to solve a linear system in doubles. */
import type { Matrix, Vector } from "../../contract/support/fields.js";
import { argMax, dot, indices, zeros } from "./vectors.js";

/** What is left of a dependent vector of length 1 is rounding error, which stays below this times √(its length). */
const NEGLIGIBLE = 64 * Number.EPSILON;

/** target ← target − factor · source. Returns the squared length of what is left. */
function subtractMultiple(target: Float64Array, factor: number, source: Float64Array): number {
  let square = 0;
  for (let i = 0; i < target.length; i++) {
    const rest = target[i] - factor * source[i];
    target[i] = rest;
    square += rest * rest;
  }
  return square;
}

/** Divides in place by the length, and returns it. A zero vector stays as it is. */
function normalise(vector: Float64Array): number {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return length;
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

/** One column of Q, made in place from column `pivot`, and the row of R that goes with it. */
interface QrStep {
  readonly pivot: number;
  readonly r: Vector;
}

/** Modified Gram-Schmidt with column pivoting, on columns of length 1. It stops at the rank. */
function factorise(columns: readonly Float64Array[]): QrStep[] {
  const waiting = indices(columns.length);
  const squares = columns.map((column) => dot(column, column));
  const steps: QrStep[] = [];
  while (waiting.length > 0) {
    const [pivot] = waiting.splice(argMax(waiting.map((j) => squares[j])), 1);
    if (squares[pivot] <= NEGLIGIBLE * NEGLIGIBLE * (columns[pivot].length + columns.length)) break;
    const q = columns[pivot];
    const r = zeros(columns.length).with(pivot, normalise(q));
    for (const j of waiting) {
      r[j] = dot(q, columns[j]);
      squares[j] = subtractMultiple(columns[j], r[j], q);
    }
    steps.push({ pivot, r });
  }
  return steps;
}

/**
 * For each y in `targets`, the w that minimises ‖Xw − y‖, from X = QR. It overwrites its arguments.
 * Columns are first scaled to length 1, so that whether one counts as dependent has nothing to do with its unit.
 */
export function solveByQr(columns: readonly Float64Array[], targets: readonly Float64Array[]): number[][] {
  const lengths = columns.map(normalise);
  const steps = factorise(columns);
  return targets.map((y) => {
    // Qᵀy, taking each part off y as it is found, which is what keeps Gram-Schmidt accurate.
    const projections = steps.map(({ pivot }) => {
      const projection = dot(columns[pivot], y);
      subtractMultiple(y, projection, columns[pivot]);
      return projection;
    });
    // Rw = Qᵀy, solved from the last row up.
    const weights = zeros(columns.length);
    for (let k = steps.length - 1; k >= 0; k--) {
      const { pivot, r } = steps[k];
      weights[pivot] = (projections[k] - dot(r, weights)) / r[pivot];
    }
    return weights.map((weight, j) => weight / lengths[j]);
  });
}
