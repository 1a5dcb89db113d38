import { expect, it } from "vitest";
import { optimiseDual } from "./smo.js";

const dualOf = (x, y, c) => ({ x, y, c, alphas: new Float64Array(x.length), weights: new Float64Array(x[0].length) });

it("gives up when its progress keeps being undone", () => {
  const dual = dualOf([[-1], [1]], [-1, 1], 1);
  const undo = () => [dual.alphas.fill(0), dual.weights.fill(0)];
  expect(() => optimiseDual(dual, 1e-7, undo)).toThrow("the SVM did not converge");
});
