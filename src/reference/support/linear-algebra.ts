/** Two ways to solve a linear system in doubles. */
import type { Matrix, Vector } from "../../contract/support/fields.js";
import { argMax, dot, indices, zeros } from "./vectors.js";

/** What is left of a dependent vector of length 1 is rounding error, which stays below this times √(its length). */
const NEGLIGIBLE = 64 * Number.EPSILON;

/** target ← target − factor · source. */
function subtractMultiple(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] -= factor * source[i];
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

/**
 * The w that minimises ‖Xw − y‖, by modified Gram-Schmidt with column pivoting. It overwrites its arguments.
 * Columns are first scaled to length 1, so that whether one counts as dependent has nothing to do with its unit.
 */
export function solveByQr(columns: readonly Float64Array[], targets: Float64Array): number[] {
  const lengths = columns.map(normalise);
  const waiting = indices(columns.length);
  const steps: { pivot: number; r: number[]; projection: number }[] = [];
  while (waiting.length > 0) {
    const squares = waiting.map((j) => dot(columns[j], columns[j]));
    const longest = argMax(squares);
    if (squares[longest] <= NEGLIGIBLE * NEGLIGIBLE * (targets.length + columns.length)) break;
    const [pivot] = waiting.splice(longest, 1);
    // The pivot column becomes the next column of Q, and r the next row of R.
    const q = columns[pivot];
    const r = zeros(columns.length).with(pivot, normalise(q));
    for (const j of waiting) {
      r[j] = dot(q, columns[j]);
      subtractMultiple(columns[j], r[j], q);
    }
    const projection = dot(q, targets);
    subtractMultiple(targets, projection, q);
    steps.push({ pivot, r, projection });
  }
  // Rw = Qᵀy, solved from the last row up.
  const weights = zeros(columns.length);
  for (const { pivot, r, projection } of steps.toReversed()) weights[pivot] = (projection - dot(r, weights)) / r[pivot];
  return weights.map((weight, j) => weight / lengths[j]);
}
