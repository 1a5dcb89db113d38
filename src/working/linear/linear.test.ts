import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

it("works a line through three points, and tells its stages apart", async () => {
  const { lines, stages } = await workedExample("leastSquares.fit", {
    x: [[1], [2], [4]],
    y: [5, 7, 11],
    queries: [[3]],
  });
  expect(lines).toEqual([
    "mean of x = 7/3, mean of y = 23/3",
    "w = Σ(x − 7/3)(y − 23/3) / Σ(x − 7/3)² = (28/3) / (14/3) = 2",
    "b = 23/3 − 2 · 7/3 = 3",
    "prediction at 3 = 2 · 3 + 3 = 9",
  ]);
  expect(stages({ weights: [1], bias: 16 / 3, predictions: [25 / 3] })).toEqual([false, true, true]);
  expect(stages({ bias: 0, predictions: [6] })).toEqual([true, false, true]);
  expect(stages({ predictions: [6] })).toEqual([true, true, false]);
});

const two = { x: [[-1], [1]], y: [-1, 1], queries: [[-3]] };

it("shows the conditions that an SVM's multipliers meet", async () => {
  const { lines } = await workedExample("svm.fit", { ...two, c: 2 });
  expect(lines).toContain("    x[0] = [-1], y = -1: α = 0.5, margin = 1");
  expect(lines).toContain("score at -3 = 1 · (-3) + 0 = -3");
});

it("fits again when a slip changes the penalty", async () => {
  const { slipped } = await workedExample("logistic.fit", { ...two, l2: 1 });
  const [w] = slipped("the strength of the penalty, l2, is doubled").weights;
  // Σ(t − p)·x = 2·sigmoid(−w) must equal 2·w.
  expect(1 / (1 + Math.exp(w))).toBeCloseTo(w, 8);
});

it.each([
  ["polynomial.fit", { x: [0, 1], y: [1, 3], degree: 1, queries: [3] }, { coefficients: [2, 1] }],
  [
    "leastSquares.multiOutput",
    {
      ...two,
      y: [
        [1, 2],
        [3, 8],
      ],
    },
    { weights: [[1], [0]], bias: [2, 0] },
  ],
  ["logistic.fit", { ...two, l2: 1 }, { probabilities: [[0.2, 0.5]] }],
  ["softmax.fit", { ...two, l2: 1 }, { probabilities: [[0.2, 0.5]] }],
  ["svm.fit", { ...two, c: 2 }, { alphas: [3, 0], scores: [3] }],
])("has stages of %s that a wrong answer breaks", async (op, input, wrong) => {
  const { stages } = await workedExample(op, input);
  expect([new Set(stages()), new Set(stages(wrong))]).toEqual([new Set([true]), new Set([false])]);
});
