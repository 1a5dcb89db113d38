import { expect, it } from "vitest";
import { expectNear } from "../../testing/seeded.js";
import { minimiseByNewton } from "./newton.js";

it("shortens its steps on √(1 + (t − 3)²), where each whole one would cube the error", () => {
  const expand = ([t]) => {
    const loss = Math.hypot(1, t - 3);
    return { loss, gradient: [(t - 3) / loss], hessian: [[1 / loss ** 3]], fitted: [t] };
  };
  expectNear(minimiseByNewton(expand, 1), [3]);
});

it("goes on where rounding makes the loss seem to rise", () => {
  let loss = 1;
  const expand = ([t]) => {
    loss += Number.EPSILON;
    return { loss, gradient: [t - 3], hessian: [[1]], fitted: [t] };
  };
  expectNear(minimiseByNewton(expand, 1), [3]);
});

it("gives up on eᵗ, which has no minimum", () => {
  const expand = ([t]) => ({ loss: Math.exp(t), gradient: [Math.exp(t)], hessian: [[Math.exp(t)]], fitted: [t] });
  expect(() => minimiseByNewton(expand, 1)).toThrow("l2: is too small");
});
