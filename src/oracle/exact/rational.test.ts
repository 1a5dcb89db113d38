import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nullSpaceOf, reduce, solutionOf } from "./linear-system.js";
import { fromDecimal, precise } from "./precise.js";
import { Rational } from "./rational.js";
import { integerDot, scaledList } from "./scaled.js";

const SEEDED = { seed: 1, numRuns: 1000 };
const fromBits = (bits) => new Float64Array(new BigUint64Array([bits]).buffer)[0];
const LARGEST_BITS = 0x7fefffffffffffffn;
/** Uniform over bit patterns, so every exponent comes up; and subnormals, which are otherwise rare. */
const bits = fc.oneof(fc.noBias(fc.bigInt(0n, LARGEST_BITS - 1n)), fc.bigInt(0n, 1n << 53n));
const doubles = fc.tuple(bits, fc.boolean()).map(([pattern, isNegative]) => (isNegative ? -1 : 1) * fromBits(pattern));

describe("a double", () => {
  it("has its own exact value, not that of its text", () => {
    expect([0.1, -0, 5e-324, -2.5].map((value) => Rational.of(value).toString())).toEqual([
      "3602879701896397/36028797018963968",
      "0",
      `1/${2n ** 1074n}`,
      "-5/2",
    ]);
    expect(precise(0.1).toFixed(20)).toBe("0.10000000000000000555");
    expect(fromDecimal("-1.5E-3").toString()).toBe("-3/2000");
  });

  it("comes back unchanged, alone or scaled with others", async () => {
    await fc.assert(
      fc.property(fc.array(doubles, { maxLength: 3 }), (values) => {
        const { integers, scale } = scaledList(values);
        const expected = values.map((value) => value + 0);
        expect(values.map((value) => Rational.of(value).toNumber())).toEqual(expected);
        expect(integers.map((integer) => new Rational(integer, scale).toNumber())).toEqual(expected);
      }),
      SEEDED,
    );
  });

  it.each([Number.NaN, 1 / 0])("is refused if it is %d", (value) => {
    expect(() => Rational.of(value)).toThrow("has no exact value");
  });
});

describe("rounding", () => {
  it("agrees with the hardware, which rounds each operation correctly", async () => {
    await fc.assert(
      fc.property(doubles, doubles, (a, b) => {
        const exact = Rational.of(a);
        const results = [exact.plus(b), exact.minus(b), exact.times(b), exact.over(b || 1)].map(
          (value) => value.toNumber() + 0,
        );
        expect(results).toEqual([a + b, a - b, a * b, a / (b || 1)].map((value) => value + 0));
      }),
      SEEDED,
    );
  });

  it("takes a halfway case to the even neighbour, and a hair either side to the nearer", async () => {
    const hair = new Rational(1n, 3n << 1100n);
    await fc.assert(
      fc.property(bits, (pattern) => {
        const [below, above] = [fromBits(pattern), fromBits(pattern + 1n)];
        const half = Rational.of(below).plus(above).over(2);
        expect([half.minus(hair), half, half.plus(hair)].map((value) => value.toNumber())).toEqual([
          below,
          pattern % 2n ? above : below,
          above,
        ]);
      }),
      SEEDED,
    );
  });

  it("reads decimal text as Number does", async () => {
    await fc.assert(
      fc.property(fc.bigInt(1n, 10n ** 19n), fc.integer({ min: -345, max: 300 }), (digits, exponent) => {
        expect(fromDecimal(`${digits}e${exponent}`).toNumber()).toBe(Number(`${digits}e${exponent}`));
      }),
      SEEDED,
    );
  });
});

it("eliminates to a solution and a null space that the matrix bears out", async () => {
  const vector = fc.array(fc.bigInt(-2n, 2n), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(fc.array(vector, { minLength: 1, maxLength: 5 }), vector, (matrix, known) => {
      const right = matrix.map((row) => integerDot(row, known));
      const reduction = reduce(
        matrix.map((row, i) => [...row, right[i]]),
        4,
      );
      const nullSpace = nullSpaceOf(reduction, 4);
      expect(matrix.map((row) => integerDot(row, solutionOf(reduction, 4)))).toEqual(
        right.map((value) => value * reduction.divisor),
      );
      expect(nullSpace.length + reduction.pivots.length).toBe(4);
      expect(nullSpace.flatMap((free) => matrix.map((row) => integerDot(row, free))).filter(Boolean)).toEqual([]);
    }),
    SEEDED,
  );
});
