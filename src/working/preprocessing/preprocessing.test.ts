import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

it("works a one-hot encoding, and tells wrong categories from wrong indicators", async () => {
  const { lines, stages } = await workedExample("encode.oneHot", { values: ["b", "a"], queries: ["b", "z"] });
  expect(lines.slice(1)).toEqual([
    '  "b" is at position 1, so the 1 goes there: [0, 1]',
    '  "z" is no category, so it gets all zeros: [0, 0]',
  ]);
  expect(
    stages({
      categories: ["b", "z"],
      indicators: [
        [1, 0],
        [0, 1],
      ],
    }),
  ).toEqual([false, true]);
  expect(
    stages({
      indicators: [
        [0, 0],
        [0, 0],
      ],
    }),
  ).toEqual([true, false]);
});

it("works a standard scaling, and tells a wrong shift from a wrong divisor", async () => {
  const { lines, stages } = await workedExample("scale.fit", {
    x: [[1], [5]],
    method: "standard",
    queries: [[1], [9]],
  });
  expect(lines.slice(1)).toEqual([
    "  shift = mean = 3, variance = Σ(x − mean)² / 2 = Σ [4, 4] / 2 = 4",
    "  spread = standard deviation = √variance = 2",
    "  (queries − shift) / 2 = [-2, 6] / 2 = [-1, 3]",
  ]);
  expect(stages({ scaled: [[0.5], [4.5]] })).toEqual([false, true]);
  expect(stages({ scaled: [[-0.5], [1.5]] })).toEqual([true, false]);
});
