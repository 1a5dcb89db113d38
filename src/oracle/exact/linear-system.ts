/** Exact linear algebra on integers, by Bareiss's fraction-free elimination: every division leaves no remainder. */

export interface Reduction {
  /** The columns that hold a pivot, in order. Their count is the rank. */
  readonly pivots: readonly number[];
  /** The reduced row echelon form times `divisor`. Row i has its pivot in column `pivots[i]`. */
  readonly rows: readonly (readonly bigint[])[];
  readonly divisor: bigint;
}

/** Gauss-Jordan elimination with pivots in the first `unknowns` columns. Any further columns are right-hand sides. */
export function reduce(matrix: readonly (readonly bigint[])[], unknowns: number): Reduction {
  const rows = matrix.map((row) => [...row]);
  const pivots: number[] = [];
  let divisor = 1n;
  for (let column = 0; column < unknowns; column++) {
    const rank = pivots.length;
    const found = rows.findIndex((row, i) => i >= rank && row[column] !== 0n);
    if (found < 0) continue;
    [rows[rank], rows[found]] = [rows[found], rows[rank]];
    const pivotRow = rows[rank];
    const pivot = pivotRow[column];
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[column];
      for (let j = 0; j < row.length; j++) {
        if (pivotRow[j] !== 0n) row[j] = (pivot * row[j] - factor * pivotRow[j]) / divisor;
        else if (row[j] !== 0n) row[j] = (pivot * row[j]) / divisor;
      }
    }
    pivots.push(column);
    divisor = pivot;
  }
  return { pivots, rows, divisor };
}

/** The solution for right-hand side number `side`, times the divisor, with every free unknown at zero. */
export function solutionOf({ pivots, rows }: Reduction, unknowns: number, side = 0): bigint[] {
  const solution = new Array<bigint>(unknowns).fill(0n);
  pivots.forEach((column, i) => {
    solution[column] = rows[i][unknowns + side];
  });
  return solution;
}

/** A basis of the vectors that the matrix maps to zero: one for each free unknown. */
export function nullSpaceOf({ pivots, rows, divisor }: Reduction, unknowns: number): bigint[][] {
  const columns = Array.from({ length: unknowns }, (_, column) => column);
  return columns
    .filter((column) => !pivots.includes(column))
    .map((free) =>
      columns.map((column) => (column === free ? divisor : -(rows[pivots.indexOf(column)]?.[free] ?? 0n))),
    );
}
