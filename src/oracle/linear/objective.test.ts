import { expect, it } from "vitest";
import { profileOf } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import { suite } from "../../suite.js";

function objectiveOf(op, input, output, conventions = {}) {
  const { contract, oracle } = suite.specs.get(op);
  return oracle.objective(input, output, profileOf(contract, { conventions }));
}

const near = (value, least, start) => ({
  value: expect.closeTo(value, 9),
  least: expect.closeTo(least, 9),
  start: expect.closeTo(start, 9),
});
const line = { x: [[0], [1], [2]], y: [0, 2, 1], queries: [[0], [3]] };

it.each([
  ["its parameters", { predictions: [9, 9], weights: [1], bias: 0 }],
  ["its predictions", { predictions: [0, 3] }],
  ["its weights and predictions", { predictions: [0, 3], weights: [1] }],
])("finds the squared error of y = x from %s", (_, output) => {
  expect(objectiveOf("leastSquares.fit", line, output)).toMatchObject(near(2, 1.5, 5));
});

it("gives nothing where the predictions fit many lines, or none", () => {
  expect(objectiveOf("leastSquares.fit", { ...line, queries: [[1], [1]] }, { predictions: [1, 1] })).toBeUndefined();
  expect(objectiveOf("leastSquares.fit", { ...line, queries: line.x }, { predictions: [0, 1, 0] })).toBeUndefined();
});

it("covers polynomials, and adds over outputs", () => {
  const curve = { x: [0, 1, 2], y: line.y, degree: 2, queries: [0, 1, 3] };
  expect(objectiveOf("polynomial.fit", curve, { predictions: [0, 1, 9] })).toMatchObject(near(10, 0, 5));
  const both = { ...line, y: line.y.map((target) => [target, 1]) };
  const predictions = [0, 3].map((value) => [value, 0]);
  expect(objectiveOf("leastSquares.multiOutput", both, { predictions })).toMatchObject(near(5, 1.5, 8));
});

it("counts an SVM's bias in the penalty only by convention", () => {
  const input = { x: [[-1], [1]], y: [-1, 1], c: 4, queries: [[0], [1]] };
  const output = { predictions: [1, 1], scores: [0.5, 1] };
  expect(objectiveOf("svm.fit", input, output)).toMatchObject(near(4.125, 0.5, 8));
  expect(objectiveOf("svm.fit", input, output, { bias: "penalized" })).toMatchObject(near(4.25, 0.5, 8));
});

it.each([
  ["logistic.fit", 1 / 2],
  ["softmax.fit", 1 / 4],
])("finds the cross-entropy of %s from its probabilities", (op, penalty) => {
  const input = { x: [[0], [0]], y: ["a", "b"], l2: 1, queries: [[0], [1]] };
  const probabilities = [1, Math.E].map((odds) => [1 / (1 + odds), odds / (1 + odds)]);
  const even = 2 * Math.LN2;
  const output = { predictions: ["a", "b"], classes: ["a", "b"], probabilities };
  expect(objectiveOf(op, input, output)).toMatchObject(near(even + penalty, even, even));
});

it("measures value iteration by one more sweep", () => {
  const input = { transitions: [[[1]]], rewards: [[1]], discount: 0.5 };
  expect(objectiveOf("valueIteration.solve", input, { values: [1.5] })).toMatchObject(near(0.25, 0, 1));
});

it("puts both values in a failure's message", () => {
  const spec = suite.specs.get("leastSquares.fit");
  const { verdict } = judge(spec, line, { predictions: [0, 3] }, profileOf(spec.contract));
  expect(verdict.message).toMatch(/; the summed squared error is 2 at this answer and 1.5 at the optimum$/);
});
