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
