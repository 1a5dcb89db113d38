import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

it("deals two classes, and tells uneven classes from uneven folds", async () => {
  const { lines, stages } = await workedExample("split.stratifiedKFold", { y: [0, 0, 0, 1, 1, 1], k: 2 });
  expect(lines).toContain("  class 1: rows [3, 4, 5] go to folds [1, 0, 1]");
  const lastStages = (a, b) =>
    stages({
      folds: [
        { train: a, test: b },
        { train: b, test: a },
      ],
    }).slice(-2);
  expect(lastStages([0, 1, 2], [3, 4, 5])).toEqual([false, true]);
  expect(lastStages([0, 2, 3, 5], [1, 4])).toEqual([true, false]);
});
