import { expect, it } from "vitest";
import { stagesHeld, workedLines } from "../../testing/worked-examples.js";

const classes = { x: [[1], [2], [4], [9]], y: ["a", "b", "a", "a"], queries: [[5]] };
const numbers = { ...classes, y: [2, 4, 9, 13], maxDepth: 1 };

it.each([
  ["tree.classify", classes, 'feature 0 ≤ 1.5 parts ["a"] from ["b", "a", "a"]: 0.25 · 0 + 0.75 · 4/9 = 1/3'],
  [
    "tree.classify",
    { ...classes, criterion: "entropy" },
    "the best split of rows [0, 1, 2, 3] is feature 0 ≤ 3, at cost 0.5",
  ],
  ["tree.regress", numbers, "feature 0 ≤ 3 parts [2, 4] from [9, 13]: 0.5 · 1 + 0.5 · 4 = 2.5"],
  [
    "forest.regress",
    {
      ...numbers,
      trees: 2,
      samples: [
        [0, 0, 1],
        [1, 2, 3],
      ],
    },
    "query [5]: the mean over the trees = Σ [4, 11] / 2 = 7.5",
  ],
  [
    "forest.classify",
    { ...classes, trees: 3, samples: [[0], [1], [2]] },
    'their shares are [2/3, 1/3], and the prediction is "a"',
  ],
  [
    "boosting.regress",
    { ...numbers, rounds: 1, learningRate: 0.5 },
    "F becomes F + 0.5 · [-4, -4, 4, 4] = [5, 5, 9, 9]",
  ],
  ["adaboost.classify", { ...classes, rounds: 2 }, "round 2: the rows weigh [1/6, 0.5, 1/6, 1/6]"],
])("works %s on %j", async (op, input, line) => {
  expect(await workedLines(op, input)).toContain(line);
});

it.each([
  ["tree.classify", classes, { predictions: [0] }, [false]],
  ["tree.regress", numbers, { predictions: [22] }, [false]],
  [
    "forest.classify",
    classes,
    { predictions: ["b"], members: [["b"], ["a"], ["a"]] },
    [true, false, undefined, undefined],
  ],
  ["forest.regress", numbers, { predictions: [6], members: [[2], [4]] }, [false, true]],
  ["adaboost.classify", classes, { predictions: ["a"], errors: [0.75] }, [false, true]],
])("finds the broken stage of %s", async (op, input, output, held) => {
  expect(await stagesHeld(op, input, output)).toEqual(held);
});
