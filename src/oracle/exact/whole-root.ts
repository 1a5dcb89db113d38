import { Rational } from "./rational.js";

/** ⌊√value⌋ by Newton's method, which falls to it from above. */
export function wholeRoot(value: bigint): bigint {
  if (value === 0n) return 0n;
  let root = 1n << BigInt(2 * value.toString(16).length);
  for (let next = (root + value / root) >> 1n; next < root; next = (root + value / root) >> 1n) root = next;
  return root;
}

const ROOT_BITS = 160n;

/** Exact where the root is a fraction, and otherwise to 48 digits. Integers are faster than decimal.js. */
export function rootOf({ numerator, denominator }: Rational): Rational {
  return new Rational(wholeRoot((numerator * denominator) << (2n * ROOT_BITS)), denominator << ROOT_BITS);
}
