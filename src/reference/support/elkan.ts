/**
 * Elkan's shortcut for assigning the same rows to centres that keep moving. A centre that was at distance d from a row
 * and has since travelled t is at least d − t away. If that is farther than the row's own centre, it need not be measured.
 */
import type { Matrix } from "../../contract/support/fields.js";
import { squaredDistance } from "./vectors.js";

/** Bounds are loosened by far more than their rounding, so the labels are exactly those of measuring everything. */
const LOOSER = 1 - 1e-10;

/** A function that gives each row's nearest centre (of several, the first), and is quicker each time it is called. */
export function elkanAssigner(rows: number, k: number): (x: Matrix, centers: Matrix) => number[] {
  /** For each row and centre: their distance when last measured, plus how far the centre had travelled by then. */
  const reaches = new Float64Array(rows * k);
  const travelled = new Float64Array(k);
  let before: Matrix | undefined;
  let labels: readonly number[] = [];

  return (x, centers) => {
    for (let j = 0; before && j < k; j++) travelled[j] += Math.sqrt(squaredDistance(before[j], centers[j])) / LOOSER;
    const next = x.map((row, i) => {
      const own = labels[i] ?? 0;
      let nearest = own;
      let least = squaredDistance(row, centers[own]);
      let radius = Math.sqrt(least);
      reaches[i * k + own] = (radius + travelled[own]) * LOOSER;
      for (let j = 0; j < k; j++) {
        if (reaches[i * k + j] - travelled[j] > radius || j === own) continue;
        const square = squaredDistance(row, centers[j]);
        const distance = Math.sqrt(square);
        reaches[i * k + j] = (distance + travelled[j]) * LOOSER;
        if (square > least || (square === least && j > nearest)) continue;
        nearest = j;
        least = square;
        radius = distance;
      }
      return nearest;
    });
    before = centers;
    labels = next;
    return next;
  };
}
