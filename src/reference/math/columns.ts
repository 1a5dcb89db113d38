/**
 * Arithmetic in place on the long columns of a table. These loops see typed arrays alone, which keeps them fast
 * whatever else the process has run.
 */

/** Columns of zeros in one block of memory. */
export function blankColumns(count: number, rows: number): Float64Array[] {
  const { buffer, BYTES_PER_ELEMENT } = new Float64Array(count * rows);
  const columns: Float64Array[] = [];
  for (let j = 0; j < count; j++) columns.push(new Float64Array(buffer, j * rows * BYTES_PER_ELEMENT, rows));
  return columns;
}

/** Subtracts `shift`. Returns the sum of what is left. */
export function shiftBy(column: Float64Array, shift: number): number {
  let total = 0;
  for (let i = 0; i < column.length; i++) {
    column[i] -= shift;
    total += column[i];
  }
  return total;
}

/** What multiple of a direction a column held, and the squared length of the rest. */
export interface Split {
  readonly along: number;
  readonly square: number;
}

/** Four at once reads q a quarter as often, and lets the processor overlap four additions. */
function splitFour(
  q: Float64Array,
  square: number,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
): Split[] {
  let alongA = 0;
  let alongB = 0;
  let alongC = 0;
  let alongD = 0;
  for (let i = 0; i < q.length; i++) {
    const value = q[i];
    alongA += value * a[i];
    alongB += value * b[i];
    alongC += value * c[i];
    alongD += value * d[i];
  }
  alongA /= square;
  alongB /= square;
  alongC /= square;
  alongD /= square;
  let squareA = 0;
  let squareB = 0;
  let squareC = 0;
  let squareD = 0;
  for (let i = 0; i < q.length; i++) {
    const value = q[i];
    const restA = a[i] - alongA * value;
    const restB = b[i] - alongB * value;
    const restC = c[i] - alongC * value;
    const restD = d[i] - alongD * value;
    a[i] = restA;
    b[i] = restB;
    c[i] = restC;
    d[i] = restD;
    squareA += restA * restA;
    squareB += restB * restB;
    squareC += restC * restC;
    squareD += restD * restD;
  }
  return [
    { along: alongA, square: squareA },
    { along: alongB, square: squareB },
    { along: alongC, square: squareC },
    { along: alongD, square: squareD },
  ];
}

/** column ← column − (q·column / q·q)·q for each column, where `square` is q·q. */
export function removeDirection(q: Float64Array, square: number, columns: readonly Float64Array[]): Split[] {
  const splits: Split[] = [];
  // A short last group repeats its first column, which is harmless: all four are read before any is written.
  for (let j = 0; j < columns.length; j += 4) {
    const first = columns[j];
    splits.push(
      ...splitFour(q, square, first, columns[j + 1] ?? first, columns[j + 2] ?? first, columns[j + 3] ?? first),
    );
  }
  return splits.slice(0, columns.length);
}
