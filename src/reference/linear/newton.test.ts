import { expect, it } from "vitest";
import { expectNear } from "../../testing/seeded.js";
import { minimiseByNewton } from "./newton.js";

it("shortens its steps on √(1 + (t − 3)²), where each whole one would cube the error", () => {
  const expand = ([t]) => {
    const loss = Math.hypot(1, t - 3);
    return { loss, gradient: [(t - 3) / loss], hessian: [[1 / loss ** 3]] };
  };
  expectNear(minimiseByNewton(expand, [1]), [3]);
});

it("takes short steps on trust, where rounding makes the loss seem to rise", () => {
  let loss = 0;
  expectNear(
    minimiseByNewton(([t]) => ({ loss: loss++, gradient: [t - 3], hessian: [[1]] }), [1]),
    [3],
  );
});

it("gives up on eᵗ, which has no minimum", () => {
  // Divided by eᵗ, the two derivatives give the same step and do not underflow.
  const expand = ([t]) => ({ loss: Math.exp(t), gradient: [1], hessian: [[1]] });
  expect(() => minimiseByNewton(expand, [1])).toThrow("l2: is too small for Newton's method to converge");
});
