/**
 * Elkan's shortcut for assigning the same rows to centres that keep moving. A centre that was at distance d from a row
 * and has since travelled t is from d − t to d + t away. If it must be farther than the row's own centre, it need not be
 * measured, and if all must, nor need the row's own.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { squaredDistance, zeros } from "../math/vectors.js";

/** Bounds are loosened by far more than their rounding, so the labels are those of measuring everything. */
const LOOSER = 1 - 1e-10;

interface Bounds {
  /** How far each centre has moved in all. */
  readonly travelled: Float64Array;
  /** For each row and centre: their distance when last measured, plus how far the centre had travelled by then. */
  readonly reaches: Float64Array;
  /** For each row: the distance to its own centre when last measured, less how far that had travelled by then. */
  readonly radii: Float64Array;
  /** Room for the centres that one row must be measured against, and for its squared distances from them. */
  readonly rivals: Int32Array;
  readonly squares: Float64Array;
}

/** Lists the centres that may be nearest to row i, which was nearest to `own` last time, and counts them. */
function listRivals({ travelled, reaches, radii, rivals }: Bounds, i: number, own: number): number {
  const radius = radii[i] + travelled[own];
  let count = 0;
  for (let k = 0, at = i * travelled.length; k < travelled.length; k++, at++) {
    // Counting is quicker than a branch that the processor cannot predict.
    rivals[count] = k;
    count += 1 - Number(reaches[at] - travelled[k] > radius);
  }
  return count;
}

/**
 * Sets `squares` for the first `count` of the `rivals`. It takes four at once, so that the processor can overlap four
 * additions, and may run past `count` into entries that nothing reads.
 */
function measureRivals({ rivals, squares }: Bounds, count: number, row: Vector, centers: Matrix): void {
  for (let at = 0; at < count; at += 4) {
    const a = centers[rivals[at]];
    const b = centers[rivals[at + 1]];
    const c = centers[rivals[at + 2]];
    const d = centers[rivals[at + 3]];
    let toA = 0;
    let toB = 0;
    let toC = 0;
    let toD = 0;
    for (let j = 0; j < row.length; j++) {
      const value = row[j];
      const fromA = value - a[j];
      const fromB = value - b[j];
      const fromC = value - c[j];
      const fromD = value - d[j];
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

/** The nearest of the rivals that were just measured, and of several the first. It renews row i's bounds. */
function nearestRival({ travelled, reaches, radii, rivals, squares }: Bounds, i: number, count: number): number {
  const first = i * travelled.length;
  let best = 0;
  for (let at = 0; at < count; at++) {
    const k = rivals[at];
    reaches[first + k] = (Math.sqrt(squares[at]) + travelled[k]) * LOOSER;
    best += (at - best) * Number(squares[at] < squares[best]);
  }
  const nearest = rivals[best];
  radii[i] = Math.sqrt(squares[best]) / LOOSER - travelled[nearest] * LOOSER;
  return nearest;
}

function relabel(bounds: Bounds, labels: number[], x: Matrix, centers: Matrix): number[] {
  for (let i = 0; i < labels.length; i++) {
    const count = listRivals(bounds, i, labels[i]);
    if (count === 1) continue;
    measureRivals(bounds, count, x[i], centers);
    labels[i] = nearestRival(bounds, i, count);
  }
  return labels;
}

/** An assigning step for one table of rows and k centres, which is quicker each time it is called. */
export function elkanAssigner(rows: number, k: number): (x: Matrix, centers: Matrix) => number[] {
  const [travelled, reaches, radii, squares] = [k, rows * k, rows, k + 3].map((size) => new Float64Array(size));
  const bounds = { travelled, reaches, radii, squares, rivals: new Int32Array(k + 3) };
  let labels = zeros(rows);
  let before: Matrix | undefined;
  return (x, centers) => {
    for (let j = 0; before && j < k; j++) travelled[j] += Math.sqrt(squaredDistance(before[j], centers[j])) / LOOSER;
    before = centers;
    labels = relabel(bounds, labels.slice(), x, centers);
    return labels;
  };
}
