/** Exponential functions of scores, arranged so that no intermediate overflows. */

/** 1 / (1 + e^−z). Only exponentials of negative numbers are taken, so tiny results keep their digits. */
export function sigmoid(z: number): number {
  const small = Math.exp(-Math.abs(z));
  return z >= 0 ? 1 / (1 + small) : small / (1 + small);
}

/** ln(1 + e^z), which is also −ln sigmoid(−z). */
export function softplus(z: number): number {
  return Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));
}

function largestOf(values: ArrayLike<number>): number {
  let largest = -Infinity;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, values[i]);
  return largest;
}

/** ln Σ e^value. A value of −Infinity, the logarithm of probability 0, adds nothing. */
export function logSumExp(values: ArrayLike<number>): number {
  return logSumExpAbove(values, 0);
}

/** ln Σ e^(value − base). The base is subtracted first, so a large offset that it shares with the values costs nothing. */
export function logSumExpAbove(values: ArrayLike<number>, base: number): number {
  const largest = largestOf(values);
  // The largest term is exactly 1. Leaving it to log1p keeps the digits of the others when they are tiny.
  let others = 0;
  let timesLargest = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] === largest) timesLargest++;
    else others += Math.exp(values[i] - largest);
  }
  return largest - base + Math.log1p(others + (timesLargest - 1));
}

/** e^value / Σ e^value, for each value. The largest value must be finite. */
export function softmax(values: ArrayLike<number>): number[] {
  const largest = largestOf(values);
  const shares: number[] = [];
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    shares.push(Math.exp(values[i] - largest));
    total += shares[i];
  }
  for (let i = 0; i < shares.length; i++) shares[i] /= total;
  return shares;
}
