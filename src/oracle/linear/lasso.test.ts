import { expect, it } from "vitest";
import { profileOf } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import { suite } from "../../suite.js";

const spec = suite.specs.get("lasso.fit");
const verdictOf = (input, output) => judge(spec, input, output, profileOf(spec.contract)).verdict;
const line = { x: [[0], [1], [3], [4]], y: [1, 2, 8, 9], l1: 2, queries: [[5]] };
// The optima are b = 1 with any two weights of at least 0 that add up to 2.
const twins = { ...line, x: line.x.map(([value]) => [value, value]), queries: [[1, 0]] };

it.each([
  ["pass", { weights: [2, 0], bias: 1, predictions: [3] }],
  ["pass", { weights: [0.5, 1.5], bias: 1, predictions: [1.5] }],
  ["fail", { weights: [3, -1], bias: 1, predictions: [4] }],
  ["fail", { weights: [2, 0], bias: 1, predictions: [1.5] }],
  ["undecided", { predictions: [1.5] }],
])("where two columns are equal, gives %s to %j", (status, output) => {
  expect(verdictOf(twins, output).status).toBe(status);
});

it("judges a bias that comes without weights", () => {
  expect(verdictOf(line, { predictions: [11], bias: 1.1 })).toMatchObject({ status: "fail", field: "bias" });
});

it("gives the objective of a wrong answer", () => {
  // Least squares has errors of ±0.4 and ±0.8, and the optimum has 0, 1, 1 and 0.
  const { message } = verdictOf(line, { predictions: [11.6], weights: [2.2], bias: 0.6 });
  expect(message).toMatch(/is 5.2 at this answer and 5 at the optimum$/);
});
