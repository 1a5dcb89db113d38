import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

const input = { x: [[0], [1], [3], [4]], y: [1, 2, 8, 9], l1: 2, queries: [[5]] };

it("works the soft threshold, the bias and a prediction", async () => {
  const { lines } = await workedExample("lasso.fit", input);
  expect(lines.slice(3)).toEqual([
    "  feature 0: w = S(22, 2) / (10 + 0) = 2",
    "b = mean of y − w·(mean of x) = 5 − 4 = 1",
    "prediction at 5 = 2 · 5 + 1 = 11",
  ]);
});

it("tells its stages apart", async () => {
  const { stages } = await workedExample("lasso.fit", input);
  expect(stages({ weights: [2.2], bias: 0.6, predictions: [11.6] })).toEqual([false, true, true]);
  expect(stages({ bias: 0, predictions: [10] })).toEqual([true, false, true]);
  expect(stages({ predictions: [10] })).toEqual([true, true, false]);
});
