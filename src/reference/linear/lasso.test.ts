import { describe, expect, it } from "vitest";
import { ordinaryRows } from "../../../properties/generators/datasets.js";
import { expectNear, forDraws, frozen } from "../../testing/seeded.js";
import { dot, largestSize, sum, transpose } from "../math/vectors.js";
import { centredColumns, fitLasso } from "./lasso.js";

const [x, y] = frozen([
  [[0], [1], [3], [4]],
  [1, 2, 8, 9],
]);

it("gives one feature the weight (22 − l1) / (10 + l2)", () => {
  expectNear(fitLasso(x, y, 2), { weights: [2], bias: 1 });
  expectNear(fitLasso(x, y, 2, { l2: 10 }), { weights: [1], bias: 3 });
});

describe("claim lasso.optimum", () => {
  it("balances each feature's pull against the penalties", () => {
    forDraws((draw) => {
      const [targets, ...columns] = transpose(ordinaryRows(draw, 10, 5));
      const [rows, l1, l2] = [transpose(columns), draw.pick([1, 16, 64]), draw.pick([0, 8])];
      const { weights, bias } = fitLasso(rows, targets, l1, { l2 });
      const residuals = rows.map((row, i) => targets[i] - dot(weights, row) - bias);
      expectNear(sum(residuals), 0);
      for (const [j, weight] of weights.entries()) {
        const pull = dot(columns[j], residuals) - l2 * weight;
        if (weight === 0) expect(Math.abs(pull)).toBeLessThanOrEqual(l1 + 1e-6);
        else expectNear(pull, l1 * Math.sign(weight), 1e-6);
      }
    });
  });
});

describe("claim lasso.sparse", () => {
  it("leaves every weight at exactly 0 from the largest pull up, and not below it", () => {
    forDraws((draw) => {
      const [targets, ...columns] = transpose(ordinaryRows(draw, 8, 4));
      const rows = transpose(columns);
      const largest = largestSize(centredColumns(rows).map((column) => dot(column, targets)));
      expect(fitLasso(rows, targets, largest).weights).toEqual([0, 0, 0]);
      expect(fitLasso(rows, targets, 0.999 * largest).weights).not.toEqual([0, 0, 0]);
    });
  });
});

it.each([
  [/^l1: is -1/, () => fitLasso(x, y, -1)],
  [/^l2: is NaN/, () => fitLasso(x, y, 1, { l2: Number.NaN })],
  [/^y: has length 1/, () => fitLasso(x, [1], 1)],
  [/^tolerance: is 0/, () => fitLasso(x, y, 1, { tolerance: 0 })],
  [/^y: is so large/, () => fitLasso([[0], [1e-100]], [0, 1e300], 1)],
])("refuses with %s", (message, fit) => {
  expect(fit).toThrow(message);
});
