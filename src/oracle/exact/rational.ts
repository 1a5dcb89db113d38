/**
 * Exact fractions, and the one place where doubles become exact and exact values become doubles.
 *
 * Fractions are not kept in lowest terms, since a gcd costs more than the arithmetic that it saves. Sums use the
 * least common denominator, so only long chains of products and quotients need `reduced`.
 */

const EXACT_IN_A_DOUBLE = 2n ** 53n;
const LEAST_EXPONENT = -1074;
const bytes = new DataView(new ArrayBuffer(8));

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [magnitude(a), magnitude(b)];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === b ? a : (a / gcd(a, b)) * b;
}

function bitLength(value: bigint): number {
  const hex = value.toString(16);
  return 4 * hex.length - (Math.clz32(Number.parseInt(hex[0], 16)) - 28);
}

/** 2^exponent, from its bits: `2 ** n` is not exact on every engine. */
export function powerOfTwo(exponent: number): number {
  if (exponent > 1023) return Number.POSITIVE_INFINITY;
  if (exponent < -1022) return powerOfTwo(exponent + 64) * powerOfTwo(-64);
  bytes.setUint32(0, (exponent + 1023) << 20);
  bytes.setUint32(4, 0);
  return bytes.getFloat64(0);
}

/** The exponent of the lowest set bit of a finite, non-zero double: `value / 2^result` is an odd integer. */
export function lowestBit(value: number): number {
  bytes.setFloat64(0, value);
  const [high, low] = [bytes.getUint32(0), bytes.getUint32(4)];
  const biased = (high >>> 20) & 0x7ff;
  const upper = (high & 0xfffff) | (biased ? 0x100000 : 0);
  const trailingZeros = low ? 31 - Math.clz32(low & -low) : 63 - Math.clz32(upper & -upper);
  return Math.max(biased, 1) - 1075 + trailingZeros;
}

/** A Rational, or a number or BigInt standing for its exact value. */
export type Exact = Rational | number | bigint;

export class Rational {
  static readonly ZERO = new Rational(0n);
  static readonly ONE = new Rational(1n);

  readonly numerator: bigint;
  /** Always positive. */
  readonly denominator: bigint;

  constructor(numerator: bigint, denominator = 1n) {
    if (denominator === 0n) throw new RangeError("division by zero");
    this.numerator = denominator < 0n ? -numerator : numerator;
    this.denominator = magnitude(denominator);
  }

  /** The very value of a double, which is seldom its shortest decimal text: 0.1 is 3602879701896397 / 2^55. */
  static of(value: Exact): Rational {
    if (typeof value === "object") return value;
    if (typeof value === "bigint" || Number.isInteger(value)) return new Rational(BigInt(value));
    if (!Number.isFinite(value)) throw new RangeError(`${value} has no exact value`);
    const exponent = lowestBit(value);
    return new Rational(BigInt(value / powerOfTwo(exponent)), 1n << BigInt(-exponent));
  }

  plus(addend: Exact): Rational {
    const other = Rational.of(addend);
    if (this.denominator === other.denominator) return new Rational(this.numerator + other.numerator, this.denominator);
    const common = lcm(this.denominator, other.denominator);
    return new Rational(this.scaledTo(common) + other.scaledTo(common), common);
  }

  minus(subtrahend: Exact): Rational {
    return this.plus(Rational.of(subtrahend).negated());
  }

  times(factor: Exact): Rational {
    const other = Rational.of(factor);
    return new Rational(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  over(divisor: Exact): Rational {
    const other = Rational.of(divisor);
    return new Rational(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  power(exponent: number): Rational {
    return new Rational(this.numerator ** BigInt(exponent), this.denominator ** BigInt(exponent));
  }

  negated(): Rational {
    return new Rational(-this.numerator, this.denominator);
  }

  abs(): Rational {
    return this.numerator < 0n ? this.negated() : this;
  }

  sign(): number {
    return this.numerator < 0n ? -1 : Number(this.numerator > 0n);
  }

  /** Negative, zero or positive, as this is less than, equal to or greater than `other`. */
  compare(other: Exact): number {
    const { numerator, denominator } = Rational.of(other);
    const [left, right] = [this.numerator * denominator, numerator * this.denominator];
    return left < right ? -1 : Number(left > right);
  }

  /** The numerator over a multiple of the denominator. */
  scaledTo(denominator: bigint): bigint {
    return this.numerator * (denominator / this.denominator);
  }

  reduced(): Rational {
    const divisor = gcd(this.numerator, this.denominator);
    return new Rational(this.numerator / divisor, this.denominator / divisor);
  }

  /** The nearest double, ties to even. */
  toNumber(): number {
    const size = magnitude(this.numerator);
    if (size === 0n) return 0;
    if (size <= EXACT_IN_A_DOUBLE && this.denominator <= EXACT_IN_A_DOUBLE) {
      return Number(this.numerator) / Number(this.denominator);
    }
    // Divide so that the quotient is a whole number of units in the last place: 53 bits, or fewer if subnormal.
    const divide = (exponent: number): [bigint, bigint] =>
      exponent < 0 ? [size << BigInt(-exponent), this.denominator] : [size, this.denominator << BigInt(exponent)];
    let unit = Math.max(bitLength(size) - bitLength(this.denominator) - 53, LEAST_EXPONENT);
    let [dividend, divisor] = divide(unit);
    if (dividend >= divisor << 53n) [dividend, divisor] = divide(++unit);
    const units = dividend / divisor;
    const twiceTheRest = 2n * (dividend - units * divisor);
    const roundsUp = twiceTheRest > divisor || (twiceTheRest === divisor && units % 2n === 1n);
    return this.sign() * Number(roundsUp ? units + 1n : units) * powerOfTwo(unit);
  }

  /** In lowest terms: "-3/4", or "5". */
  toString(): string {
    const { numerator, denominator } = this.reduced();
    return denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;
  }
}

export function exactSum(terms: Iterable<Exact>): Rational {
  let total = Rational.ZERO;
  for (const term of terms) total = total.plus(term);
  return total;
}

export function exactMean(terms: readonly Exact[]): Rational {
  return exactSum(terms).over(terms.length);
}

export function exactDot(a: readonly Exact[], b: readonly Exact[]): Rational {
  return exactSum(a.map((value, j) => Rational.of(value).times(b[j])));
}

export function exactMin(values: readonly Rational[]): Rational {
  return values.reduce((least, value) => (value.compare(least) < 0 ? value : least));
}

export function exactMax(values: readonly Rational[]): Rational {
  return values.reduce((most, value) => (value.compare(most) > 0 ? value : most));
}
