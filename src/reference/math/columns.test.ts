import { expect, it } from "vitest";
import { removeDirection, shiftBy } from "./columns.js";

it("sums what a shift leaves", () => {
  expect(shiftBy(Float64Array.of(3, 5), 1)).toBe(6);
});

it("splits each of five columns into its part along an axis and the rest", () => {
  const sizes = [1, 2, 3, 4, 5];
  const columns = sizes.map((size) => Float64Array.of(10 * size, size));
  const splits = removeDirection(Float64Array.of(2, 0), 4, columns);
  expect(splits).toEqual(sizes.map((size) => ({ along: 5 * size, square: size * size })));
  expect(columns).toEqual(sizes.map((size) => Float64Array.of(0, size)));
});
