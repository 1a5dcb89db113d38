import type { Matrix, Vector } from "../../core/fields.js";
import { addMultiple } from "../../reference/math/vectors.js";

/** Elimination as it is usually first written: it divides by each pivot, whatever rounding has left of it. */
export function solveUnguarded(matrix: Matrix, right: Vector): number[] {
  const rows = matrix.map((row, i) => [...row, right[i]]);
  for (const [j, pivotRow] of rows.entries()) {
    for (const row of rows) if (row !== pivotRow) addMultiple(row, -row[j] / pivotRow[j], pivotRow);
  }
  return rows.map((row, j) => row[rows.length] / row[j]);
}
