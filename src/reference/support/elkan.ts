/**
 * Elkan's shortcut for assigning the same rows to centres that keep moving. A centre that was at distance d from a row
 * and has since travelled t is at least d − t away. If that is farther than the row's own centre, it need not be measured.
 */
import type { Matrix } from "../../contract/support/fields.js";
import { blankColumns } from "./columns.js";

/** Bounds are loosened by far more than their rounding, so the labels are those of measuring everything. */
const LOOSER = 1 - 1e-10;

/** One row after another, which is what a processor reads fastest. */
function pack(rows: Matrix, values: Float64Array): Float64Array {
  const width = rows[0].length;
  for (let i = 0; i < rows.length; i++) for (let j = 0, row = rows[i]; j < width; j++) values[i * width + j] = row[j];
  return values;
}

/** Between row i of one packed table and row k of another. */
function squareBetween(a: Float64Array, i: number, b: Float64Array, k: number, width: number): number {
  let total = 0;
  for (let from = i * width, to = k * width, end = from + width; from < end; from++, to++) {
    const difference = a[from] - b[to];
    total += difference * difference;
  }
  return total;
}

/**
 * Sets `squares` to the squared distances from row i to the first `count` of the `rivals`. It takes four at once, so that
 * the processor can overlap four additions, and may run past `count` into entries that nothing reads.
 */
function measureRivals(
  { points, width, rivals, squares }: Bounds,
  i: number,
  centers: Float64Array,
  count: number,
): void {
  const row = i * width;
  for (let at = 0; at < count; at += 4) {
    const a = rivals[at] * width;
    const b = rivals[at + 1] * width;
    const c = rivals[at + 2] * width;
    const d = rivals[at + 3] * width;
    let toA = 0;
    let toB = 0;
    let toC = 0;
    let toD = 0;
    for (let j = 0; j < width; j++) {
      const value = points[row + j];
      const fromA = value - centers[a + j];
      const fromB = value - centers[b + j];
      const fromC = value - centers[c + j];
      const fromD = value - centers[d + j];
      toA += fromA * fromA;
      toB += fromB * fromB;
      toC += fromC * fromC;
      toD += fromD * fromD;
    }
    squares[at] = toA;
    squares[at + 1] = toB;
    squares[at + 2] = toC;
    squares[at + 3] = toD;
  }
}

interface Bounds {
  readonly points: Float64Array;
  readonly width: number;
  /** For each row and centre: their distance when last measured, plus how far the centre had travelled by then. */
  readonly reaches: Float64Array;
  readonly travelled: Float64Array;
  /** Room for the centres that one row must be measured against, and for its squared distances from them. */
  readonly rivals: Int32Array;
  readonly squares: Float64Array;
}

/** The nearest centre to row i, which was `own` last time. Of several, the first. */
function nearestTo(bounds: Bounds, i: number, own: number, centers: Float64Array): number {
  const { points, width, reaches, travelled, rivals, squares } = bounds;
  const first = i * travelled.length;
  let nearest = own;
  let least = squareBetween(points, i, centers, own, width);
  const radius = Math.sqrt(least);
  // The row's own centre is no rival.
  reaches[first + own] = Number.POSITIVE_INFINITY;
  let count = 0;
  for (let k = 0; k < travelled.length; k++) {
    // Counting is quicker than a branch that the processor cannot predict.
    rivals[count] = k;
    count += 1 - Number(reaches[first + k] - travelled[k] > radius);
  }
  reaches[first + own] = (radius + travelled[own]) * LOOSER;
  measureRivals(bounds, i, centers, count);
  for (let at = 0; at < count; at++) {
    const k = rivals[at];
    const square = squares[at];
    reaches[first + k] = (Math.sqrt(square) + travelled[k]) * LOOSER;
    if (square > least || (square === least && k > nearest)) continue;
    nearest = k;
    least = square;
  }
  return nearest;
}

/** A function that gives the nearest of k centres to each row of x, and is quicker each time it is called. */
export function elkanAssigner(x: Matrix, k: number): (centers: Matrix) => number[] {
  const width = x[0].length;
  const [points, reaches] = [pack(x, new Float64Array(x.length * width)), new Float64Array(x.length * k)];
  const [travelled, rivals, squares] = [new Float64Array(k), new Int32Array(k + 3), new Float64Array(k + 3)];
  const bounds = { points, width, reaches, travelled, rivals, squares };
  let [before, now] = blankColumns(2, k * width);
  let labels: number[] | undefined;
  return (centers) => {
    [before, now] = [now, pack(centers, before)];
    for (let j = 0; labels && j < k; j++) travelled[j] += Math.sqrt(squareBetween(before, j, now, j, width)) / LOOSER;
    labels = labels?.slice() ?? x.map(() => 0);
    for (let i = 0; i < labels.length; i++) labels[i] = nearestTo(bounds, i, labels[i], now);
    return labels;
  };
}
