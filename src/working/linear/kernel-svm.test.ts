import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

// K is 4 between a row and itself and 0 between the two, so α = 1/4 and the score is ((q + 1)² − (1 − q)²) / 4 = q.
const input = { x: [[-1], [1]], y: [-1, 1], c: 1, kernel: "polynomial", gamma: 1, degree: 2, queries: [[3]] };

it("shows the table of K, the multipliers and a score", async () => {
  const { lines } = await workedExample("kernelSvm.fit", input);
  expect(lines).toContain("  K between x[0] and each row = [4, 0]");
  expect(lines).toContain("  x[1] = [1], y = 1: α = 0.25, margin = 1");
  expect(lines).toContain("at [3], K with the rows whose α is above 0 = [4, 16]");
  expect(lines).toContain("  score = Σ α·y·K + b = 3 + 0 = 3");
});

it("fits again when a slip changes the kernel", async () => {
  const { slipped } = await workedExample("kernelSvm.fit", input);
  // At degree 4, α = 1/16 and the score is (4⁴ − 2⁴) / 16.
  expect(slipped("the degree is doubled").scores[0]).toBeCloseTo(15, 8);
});

it("notices a prediction that is not the sign of its score", async () => {
  const { stages } = await workedExample("kernelSvm.fit", input);
  expect([stages(), stages({ predictions: [-1] })]).toEqual([[true], [false]]);
});
