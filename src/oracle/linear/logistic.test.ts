import { expect, it } from "vitest";
import { profileOf } from "../../core/declaration.js";
import { expectNear } from "../../testing/seeded.js";
import oracle from "./logistic.js";

function solve(op, values, y, l2, bias = "free") {
  const profile = { ...profileOf({}), conventions: { bias } };
  return oracle[op].solve({ x: values.map((value) => [value]), y, l2, queries: [[0]] }, profile);
}

// Under a huge penalty every p stays at its class's share, so l2·w = Σ (y − share)·x.
it.each([1e20, 1e30, 1e100])("keeps the digits of a weight that l2 = %d makes tiny beside the bias", (l2) => {
  const data = [[0, 1, 2, 3, 4.5], [0, 0, 1, 0, 1], l2];
  const { weights, bias } = solve("logistic.fit", ...data);
  expectNear([weights[0] * l2, bias], [2.3, Math.log(2 / 3)], 1e-15);
  expectNear(
    solve("softmax.fit", ...data).weights.map(([weight]) => weight * l2),
    [-2.3, 2.3],
    1e-15,
  );
});

it("keeps the digits of a weight whose column is tiny", () => {
  const values = [0, 1, 2, 3, 4.5].map((value) => value * 2 ** -100);
  expectNear(solve("logistic.fit", values, [0, 0, 1, 0, 1], 1).weights[0] * 2 ** 100, 2.3, 1e-15);
});

it("keeps the digits of a weight that a far better column leaves next to nothing to do", () => {
  // The first two rows pull alike, so their pulls cancel, and w is a multiple of the third.
  const input = {
    x: [
      [0, -1],
      [0, 1],
      [1e16, 1],
    ],
    y: [0, 0, 1],
    l2: 1e-30,
    queries: [[0, 0]],
  };
  const { weights } = oracle["logistic.fit"].solve(input, { ...profileOf({}), conventions: { bias: "free" } });
  expectNear((weights[1] * 1e16) / weights[0], 1, 1e-15);
});

it("keeps the digits of a bias that only the tiny weight moves", () => {
  // The classes are level, so l2·w = 2. A free b is −w·mean x, and a penalised one has l2·b = −¼·Σ w·x.
  const data = [[0, 1, 2, 5], [0, 1, 0, 1], 1e30];
  expectNear(solve("logistic.fit", ...data).bias * 1e30, -4, 1e-15);
  expectNear(solve("logistic.fit", ...data, "penalized").bias * 1e60, -4, 1e-15);
});

it.each([1, 1e30])("gives exactly 0 for a weight that is 0 by symmetry, at l2 = %d", (l2) => {
  expect(solve("logistic.fit", [-0.1, 0, 0.1], [0, 1, 0], l2).weights).toEqual([0]);
});
