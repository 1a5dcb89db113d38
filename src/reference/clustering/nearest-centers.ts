/**
 * The inner loop of k-means: the argMin over the centres of `squaredDistance`, to the same bits. It takes four rows and
 * two centres at once, so that each number is read less often and the processor can overlap eight sums.
 */
import type { Matrix } from "../../core/fields.js";

function square(value: number): number {
  return value * value;
}

/** `least` has room for the four rows' least squared distances so far. */
function offer(least: number[], labels: number[], i: number, k: number, sum: number): void {
  if (sum < least[i % 4]) {
    least[i % 4] = sum;
    labels[i] = k;
  }
}

/** A short last group repeats the last row, and an odd last pair repeats the last centre. */
function labelFour(x: Matrix, i: number, centers: Matrix, labels: number[], least: number[]): void {
  const a = x[i];
  const b = x[Math.min(i + 1, x.length - 1)];
  const c = x[Math.min(i + 2, x.length - 1)];
  const d = x[Math.min(i + 3, x.length - 1)];
  for (let lane = 0; lane < 4; lane++) least[lane] = Number.POSITIVE_INFINITY;
  for (let k = 0; k < centers.length; k += 2) {
    const p = centers[k];
    const q = centers[Math.min(k + 1, centers.length - 1)];
    let ap = 0;
    let aq = 0;
    let bp = 0;
    let bq = 0;
    let cp = 0;
    let cq = 0;
    let dp = 0;
    let dq = 0;
    for (let j = 0; j < p.length; j++) {
      ap += square(a[j] - p[j]);
      aq += square(a[j] - q[j]);
      bp += square(b[j] - p[j]);
      bq += square(b[j] - q[j]);
      cp += square(c[j] - p[j]);
      cq += square(c[j] - q[j]);
      dp += square(d[j] - p[j]);
      dq += square(d[j] - q[j]);
    }
    offer(least, labels, i, k, ap);
    offer(least, labels, i, k + 1, aq);
    offer(least, labels, i + 1, k, bp);
    offer(least, labels, i + 1, k + 1, bq);
    offer(least, labels, i + 2, k, cp);
    offer(least, labels, i + 2, k + 1, cq);
    offer(least, labels, i + 3, k, dp);
    offer(least, labels, i + 3, k + 1, dq);
  }
}

/** Each row's nearest centre; of several, the first. */
export function nearestCenters(x: Matrix, centers: Matrix): number[] {
  const labels: number[] = new Array(x.length + 3).fill(0);
  const least: number[] = [];
  for (let i = 0; i < x.length; i += 4) labelFour(x, i, centers, labels, least);
  labels.length = x.length;
  return labels;
}
