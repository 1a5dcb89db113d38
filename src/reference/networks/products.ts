/**
 * The products that a network spends its time in. Each takes four vectors at once, which reads the shared one a quarter
 * as often and lets the processor overlap four additions.
 */
import type { Matrix, Vector } from "../../core/fields.js";

/** resultⱼ = Σᵢ rows[j][i]·vector[i] + offsets[j] */
export function affine(rows: Matrix, vector: Vector, offsets: Vector): number[] {
  const result = offsets.slice();
  let j = 0;
  for (; j + 3 < rows.length; j += 4) {
    const a = rows[j];
    const b = rows[j + 1];
    const c = rows[j + 2];
    const d = rows[j + 3];
    let byA = 0;
    let byB = 0;
    let byC = 0;
    let byD = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i];
      byA += a[i] * value;
      byB += b[i] * value;
      byC += c[i] * value;
      byD += d[i] * value;
    }
    result[j] += byA;
    result[j + 1] += byB;
    result[j + 2] += byC;
    result[j + 3] += byD;
  }
  for (; j < rows.length; j++) {
    const row = rows[j];
    for (let i = 0; i < vector.length; i++) result[j] += row[i] * vector[i];
  }
  return result;
}

/** totalsᵢ += Σₖ factors[k]·rows[k][i] */
export function addCombination(totals: number[], factors: Vector, rows: Matrix): number[] {
  let k = 0;
  for (; k + 3 < rows.length; k += 4) {
    const a = rows[k];
    const b = rows[k + 1];
    const c = rows[k + 2];
    const d = rows[k + 3];
    const ofA = factors[k];
    const ofB = factors[k + 1];
    const ofC = factors[k + 2];
    const ofD = factors[k + 3];
    for (let i = 0; i < totals.length; i++) totals[i] += ofA * a[i] + ofB * b[i] + (ofC * c[i] + ofD * d[i]);
  }
  for (; k < rows.length; k++) {
    const row = rows[k];
    for (let i = 0; i < totals.length; i++) totals[i] += factors[k] * row[i];
  }
  return totals;
}
