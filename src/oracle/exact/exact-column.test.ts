import * as fc from "fast-check";
import { expect, it } from "vitest";
import { ExactColumn } from "./exact-column.js";
import { exactDot, Rational } from "./rational.js";

function expectExactDot(a, b) {
  const [left, right] = [new ExactColumn(a), new ExactColumn(b)];
  expect(new Rational(left.dot(right), left.scale * right.scale).toString()).toBe(exactDot(a, b).toString());
}

it("gives the dot product that fractions give, over narrow and wide ranges", async () => {
  const value = (span) =>
    fc
      .tuple(fc.maxSafeInteger(), fc.integer({ min: -span, max: span }))
      .map(([digits, exponent]) => digits * 2 ** (exponent - 50));
  const pairs = fc
    .constantFrom(0, 20, 50, 400)
    .chain((span) => fc.array(fc.tuple(value(span), value(span)), { minLength: 1 }));
  await fc.assert(
    fc.property(pairs, (rows) =>
      expectExactDot(
        rows.map(([a]) => a),
        rows.map(([, b]) => b),
      ),
    ),
    { seed: 1, numRuns: 300 },
  );
});

it("stays exact over many rows of the largest limbs", () => {
  const largest = 2 ** 21 - 1 + 2 ** 22 * (2 ** 21 - 1);
  const column = Array.from({ length: 9001 }, (_, i) => (i % 7 ? largest : -(2 ** 21)));
  expectExactDot(column, column);
});
