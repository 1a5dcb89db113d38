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

it("works a PCA, and tells which of its steps is wrong", async () => {
  const { lines, stages } = await workedExample("pca.fit", {
    x: [
      [1, 7],
      [5, 7],
    ],
    k: 1,
    queries: [[6, 9]],
  });
  expect(lines[1]).toMatch(/\/ 1 = \[\[8, 0\], \[0, 0\]\]$/);
  expect(lines.at(-1)).toBe("  reconstruction = mean + Σ score · v = [3, 7] + [3, 0] = [6, 7]");
  expect(stages({ components: [[2, 0]], scores: [[6]], reconstructions: [[15, 7]] })).toEqual([false, true, true]);
  expect(stages({ scores: [[6]], reconstructions: [[9, 7]] })).toEqual([true, false, true]);
  expect(stages({ reconstructions: [[3, 0]] })).toEqual([true, true, false]);
});
