/**
 * Numbers with 256 binary places, as BigInts. They serve a long calculation on irrational values, in which fractions
 * would grow without end and decimal.js would be too slow. Sums are exact, and a product is off by under 1e-77.
 */
import { type Exact, Rational } from "./rational.js";
import { integerDot } from "./scaled.js";

const PLACES = 256n;
/** A result keeps half the places. The others take up the rounding on the way. */
const DROPPED = PLACES / 2n;
/** e^−x is under the last place from here on. */
const LARGEST_DECAY = 178n;
const HALVINGS = 16n;

export const ONE = 1n << PLACES;

export function fixed(value: Exact): bigint {
  const { numerator, denominator } = Rational.of(value);
  return (numerator << PLACES) / denominator;
}

/** Rounded to 38 decimal places, so that a result that should be 0 is. */
export function settled(value: bigint): Rational {
  return new Rational((value + (1n << (DROPPED - 1n))) >> DROPPED, ONE >> DROPPED);
}

export function times(a: bigint, b: bigint): bigint {
  return (a * b) >> PLACES;
}

/** Σ aⱼ·bⱼ, rounded once. */
export function fixedDot(a: readonly bigint[], b: readonly bigint[]): bigint {
  return integerDot(a, b) >> PLACES;
}

export function over(a: bigint, b: bigint): bigint {
  return (a << PLACES) / b;
}

/** e^−x for x ≥ 0: Taylor's series for a small part of x, and then repeated squaring. */
export function decay(x: bigint): bigint {
  if (x > LARGEST_DECAY * ONE) return 0n;
  const small = x >> HALVINGS;
  let total = ONE;
  for (let term = ONE, k = 1n; term !== 0n; k++) {
    term = -times(term, small) / k;
    total += term;
  }
  for (let k = 0n; k < HALVINGS; k++) total = times(total, total);
  return total;
}
