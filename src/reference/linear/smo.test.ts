import { describe, expect, it } from "vitest";
import { expectNear } from "../../testing/seeded.js";
import { dot, indices, transpose } from "../math/vectors.js";
import { solveFreeRows } from "./dual.js";
import { optimiseDual, settle, sweep } from "./smo.js";

function dualOf(x, y, c, alphas = y.map(() => 0)) {
  const signed = alphas.map((alpha, i) => alpha * y[i]);
  const weights = Float64Array.from(transpose(x), (column) => dot(column, signed));
  return { x, y, c, alphas: Float64Array.from(alphas), weights };
}

/** Rows on a line, each labelled with its sign. With −1 and 1 among them, the optimum gives those two α = ½. */
const onLine = (values, c, alphas) =>
  dualOf(
    values.map((value) => [value]),
    values.map(Math.sign),
    c,
    alphas,
  );
const sweepAll = (dual, tolerance) => sweep(dual, indices(dual.y.length), new Float64Array(dual.y.length), tolerance);

describe("a sweep", () => {
  // At w = ½ the rows ask for biases of −½, ½, at least −½, at most ½, at least −1½ and at most 1½.
  const halfway = () => onLine([-1, 1, 3, -3, 5, -5], 1, [0.25, 0.25, 0, 0, 0, 0]);

  it("takes up only the rows that are in conflict, and none within the tolerance", () => {
    expect(sweepAll(halfway(), 0.5)).toEqual({ least: 0.5, most: -0.5, active: [0, 1] });
    expect(sweepAll(halfway(), 1).active).toEqual([]);
  });

  it("lands on c exactly, although 0.2 + (0.9 − 0.2) rounds below 0.9", () => {
    const dual = onLine([-0.1, 0.1], 0.9, [0.2, 0.2]);
    sweepAll(dual, 0);
    expect([...dual.alphas]).toEqual([0.9, 0.9]);
  });
});

it.each([
  ["on to the optimum", 1, [0.2, 0.2, 0], [0.5, 0.5, 0]],
  ["back to the optimum", 1, [0.9, 0.9, 0], [0.5, 0.5, 0]],
  ["up to c", 0.3, [0.2, 0.2, 0], [0.3, 0.3, 0]],
  ["down to 0, where w stays as it is", 1, [0.5, 0.4, 0.1], [0.5, 0.5, 0]],
  ["nowhere if all are at a bound", 1, [1, 1, 0], [1, 1, 0]],
])("moves the free multipliers %s", (_, c, now, expected) => {
  const dual = onLine([-1, 1, 3], c, now);
  solveFreeRows(dual, [0, 1, 2], 100);
  expectNear([[...dual.alphas], dual.weights[0]], [expected, dot(expected, [1, 1, 3])]);
});

it("stops solving for the free multipliers once the work is spent", () => {
  const dual = onLine([-1, 1, 3], 1, [0.5, 0.4, 0.1]);
  expect([solveFreeRows(dual, [0, 1, 2], 1), dual.alphas[2]]).toEqual([2, 0.1]);
});

it("settles two rows in one sweep, and sees that in a second", () => {
  const dual = onLine([-1, 1], 1);
  expect([settle(dual, [0, 1], new Float64Array(2), 1e-7), ...dual.alphas]).toEqual([4, 0.5, 0.5]);
});

it("returns the bias that puts both rows on the margin", () => {
  expect(optimiseDual(dualOf([[0], [2]], [-1, 1], 1), 1e-7)).toBe(-1);
});

it("follows a valley that is a thousand times as long as it is wide, in few sweeps of all rows", () => {
  const dual = dualOf(
    [
      [-1000, 0],
      [1000, 0],
      [300, 1],
    ],
    [-1, -1, 1],
    10,
  );
  let sweeps = 0;
  // Pairs alone would gain about a millionth of what is left in each step.
  const bias = optimiseDual(dual, 1e-7, () => expect(++sweeps).toBeLessThan(10));
  expectNear([...dual.weights, bias], [0, 2, -1], 1e-6);
});

it("gives up when its progress keeps being undone", () => {
  const dual = onLine([-1, 1], 1);
  const undo = () => [dual.alphas.fill(0), dual.weights.fill(0)];
  expect(() => optimiseDual(dual, 1e-7, undo)).toThrow("the SVM did not converge");
});
