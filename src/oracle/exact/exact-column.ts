/**
 * A column of exact values whose dot products are quick.
 *
 * A BigInt product costs some fifty times a double's. So a column of doubles, scaled to integers, is cut into limbs of
 * 22 bits. Products of limbs, and sums of 2048 of them, are exact in doubles, and only those sums become BigInts.
 */

import { largestSize } from "../judging/tolerances.js";
import { type Exact, powerOfTwo } from "./rational.js";
import { binaryPlaces, integerDot, scaledList } from "./scaled.js";

const LIMB_BITS = 22;
const LIMB = powerOfTwo(LIMB_BITS);
/** A limb is at most 2²¹ in size, so this many products sum to at most 2⁵³. */
const BLOCK = 2048;
/** Values that span more limbs than this are quicker as BigInts. */
const MOST_LIMBS = 7;

/** The lowest limb first. Rounding to the nearest multiple leaves a remainder of either sign, at most half a limb. */
function limbsOf(values: readonly number[], factor: number): Float64Array[] {
  const rest = new Float64Array(values.length);
  for (let i = 0; i < rest.length; i++) rest[i] = values[i] * factor;
  const limbs: Float64Array[] = [];
  for (let hasMore = true; hasMore;) {
    const limb = new Float64Array(rest.length);
    hasMore = false;
    for (let i = 0; i < rest.length; i++) {
      const higher = Math.round(rest[i] / LIMB);
      limb[i] = rest[i] - higher * LIMB;
      rest[i] = higher;
      if (higher !== 0) hasMore = true;
    }
    limbs.push(limb);
  }
  return limbs;
}

/** Every partial sum is exact, so four of them can run side by side. */
function blockDot(a: Float64Array, b: Float64Array, start: number, end: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = start;
  for (; i + 3 < end; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < end; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}

export class ExactColumn {
  /** Each value is its integer divided by this. */
  readonly scale: bigint;
  private readonly limbs?: readonly Float64Array[];
  private whole?: readonly bigint[];

  constructor(private readonly values: readonly Exact[]) {
    if (values.every((value) => typeof value === "number")) {
      const places = binaryPlaces(values);
      if (largestSize(values) * powerOfTwo(places) < powerOfTwo(LIMB_BITS * MOST_LIMBS - 1)) {
        this.scale = 1n << BigInt(places);
        this.limbs = limbsOf(values, powerOfTwo(places));
        return;
      }
    }
    ({ integers: this.whole, scale: this.scale } = scaledList(values));
  }

  get integers(): readonly bigint[] {
    this.whole ??= scaledList(this.values).integers;
    return this.whole;
  }

  /** The dot product of the two columns' integers. */
  dot(other: ExactColumn): bigint {
    if (!this.limbs || !other.limbs) return integerDot(this.integers, other.integers);
    const { length } = this.values;
    let total = 0n;
    for (let j = 0; j < this.limbs.length; j++) {
      for (let k = 0; k < other.limbs.length; k++) {
        for (let start = 0; start < length; start += BLOCK) {
          const part = blockDot(this.limbs[j], other.limbs[k], start, Math.min(length, start + BLOCK));
          total += BigInt(part) << BigInt(LIMB_BITS * (j + k));
        }
      }
    }
    return total;
  }
}
