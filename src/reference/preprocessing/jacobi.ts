/**
 * The eigenvalues and eigenvectors of a symmetric matrix, by Jacobi's method. Each rotation turns two axes so that the
 * entry between them becomes 0. Unlike power iteration, it is not slowed by close eigenvalues. A sweep over all pairs of
 * n axes costs n³, and about ten sweeps are enough.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { indices, largestSize } from "../math/vectors.js";

export interface Eigenpair {
  readonly value: number;
  readonly vector: Vector;
}

const MOST_SWEEPS = 60;

/** Replaces rows p and q by their rotation through an angle with this cosine and sine. */
function rotateRows(rows: number[][], p: number, q: number, cosine: number, sine: number): void {
  const [first, second] = [rows[p], rows[q]];
  for (let j = 0; j < first.length; j++) {
    const value = first[j];
    first[j] = cosine * value - sine * second[j];
    second[j] = sine * value + cosine * second[j];
  }
}

/** With the largest value first. The vectors have length 1 and are at right angles. */
export function eigenpairs(matrix: Matrix): Eigenpair[] {
  const a = matrix.map((row) => [...row]);
  const axes = indices(a.length);
  const vectors = axes.map((i) => axes.map((j) => Number(i === j)));
  const negligible = 1e-18 * largestSize(matrix.flat());
  for (let sweep = 0, isDiagonal = false; sweep < MOST_SWEEPS && !isDiagonal; sweep++) {
    isDiagonal = true;
    for (const p of axes) {
      for (let q = p + 1; q < a.length; q++) {
        if (Math.abs(a[p][q]) <= negligible) continue;
        isDiagonal = false;
        // The tangent is the smaller root of t² + 2θt = 1, where θ = (a_qq − a_pp) / 2a_pq.
        const theta = (a[q][q] - a[p][p]) / (2 * a[p][q]);
        const tangent = (theta < 0 ? -1 : 1) / (Math.abs(theta) + Math.sqrt(theta * theta + 1));
        const cosine = 1 / Math.sqrt(tangent * tangent + 1);
        const diagonal = [a[p][p] - tangent * a[p][q], a[q][q] + tangent * a[p][q]];
        for (const rows of [a, vectors]) rotateRows(rows, p, q, cosine, tangent * cosine);
        [a[p][p], a[q][q], a[p][q], a[q][p]] = [diagonal[0], diagonal[1], 0, 0];
        // The matrix stays symmetric, so the two columns are copies of the two rows.
        for (const j of axes) [a[j][p], a[j][q]] = [a[p][j], a[q][j]];
      }
    }
  }
  return axes.map((j) => ({ value: a[j][j], vector: vectors[j] })).sort((one, other) => other.value - one.value);
}
