/**
 * Elkan's shortcut for assigning the same rows to centres that keep moving. A centre that was at distance d from a row
 * and has since travelled t is at least d − t away. If that is farther than the row's own centre, it need not be measured.
 */
import type { Matrix } from "../../contract/support/fields.js";

/** Bounds are loosened by far more than their rounding, so the labels are those of measuring everything. */
const LOOSER = 1 - 1e-10;

/** One row after another, which is what a processor reads fastest. */
function packed(rows: Matrix): Float64Array {
  const width = rows[0].length;
  const values = new Float64Array(rows.length * width);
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

interface Bounds {
  readonly points: Float64Array;
  readonly width: number;
  /** For each row and centre: their distance when last measured, plus how far the centre had travelled by then. */
  readonly reaches: Float64Array;
  readonly travelled: Float64Array;
}

/** The nearest centre to row i, which was `own` last time. Of several, the first. */
function nearestTo(
  { points, width, reaches, travelled }: Bounds,
  i: number,
  own: number,
  centers: Float64Array,
): number {
  const first = i * travelled.length;
  let nearest = own;
  let least = squareBetween(points, i, centers, own, width);
  let radius = Math.sqrt(least);
  reaches[first + own] = (radius + travelled[own]) * LOOSER;
  for (let k = 0; k < travelled.length; k++) {
    if (reaches[first + k] - travelled[k] > radius || k === own) continue;
    const square = squareBetween(points, i, centers, k, width);
    const distance = Math.sqrt(square);
    reaches[first + k] = (distance + travelled[k]) * LOOSER;
    if (square > least || (square === least && k > nearest)) continue;
    nearest = k;
    least = square;
    radius = distance;
  }
  return nearest;
}

/** A function that gives the nearest of k centres to each row of x, and is quicker each time it is called. */
export function elkanAssigner(x: Matrix, k: number): (centers: Matrix) => number[] {
  const width = x[0].length;
  const travelled = new Float64Array(k);
  const bounds = { points: packed(x), width, reaches: new Float64Array(x.length * k), travelled };
  let before: Float64Array | undefined;
  let labels = x.map(() => 0);
  return (centers) => {
    const now = packed(centers);
    for (let j = 0; before && j < k; j++) travelled[j] += Math.sqrt(squareBetween(before, j, now, j, width)) / LOOSER;
    before = now;
    labels = labels.map((own, i) => nearestTo(bounds, i, own, now));
    return labels;
  };
}
