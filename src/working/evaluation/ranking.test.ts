import { expect, it } from "vitest";
import { workedLines } from "../../testing/worked-examples.js";

it("works a ranking in which two scores tie", async () => {
  const lines = await workedLines("metrics.ranking", { actual: [1, 0, 0, 1], scores: [3, 1, 3, 7], positive: 1 });
  expect(lines[3]).toBe("at 3: TP = 2, FP = 1, recall = 1, FP / N = 0.5, precision = 2/3");
  expect(lines[5]).toMatch(/= Σ \[0, 0.375, 0.5\] = 0.875$/);
  expect(lines[6]).toMatch(/= Σ \[0.5, 1\/3, 0\] = 5\/6$/);
});
