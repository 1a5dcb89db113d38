/** Gauss-Jordan elimination for a symmetric positive semi-definite matrix, such as XᵀX. It costs O(size³). */
import type { Matrix, Vector } from "../../core/fields.js";
import { addMultiple } from "../math/vectors.js";

/** A pivot that has cancelled to this share of itself is rounding error. */
const NEGLIGIBLE = 64 * Number.EPSILON;

/** Solves matrix · solution = right. An unknown whose column depends on earlier ones is left at 0. */
export function solveSymmetric(matrix: Matrix, right: Vector): { solution: number[]; isSingular: boolean } {
  const rows = matrix.map((row, i) => [...row, right[i]]);
  const hasPivot: boolean[] = [];
  // Such a matrix needs no row swaps.
  for (const [j, pivotRow] of rows.entries()) {
    hasPivot[j] = pivotRow[j] > NEGLIGIBLE * matrix[j][j];
    if (!hasPivot[j]) continue;
    for (const row of rows) if (row !== pivotRow) addMultiple(row, -row[j] / pivotRow[j], pivotRow);
  }
  const solution = rows.map((row, j) => (hasPivot[j] ? row[rows.length] / row[j] : 0));
  return { solution, isSingular: hasPivot.includes(false) };
}
