import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

const lists = { actual: [1, 1, 1, 0, 0], predicted: [1, 0, 0, 1, 0] };

it("works the binary metrics from the four counts", async () => {
  const { lines, slipped } = await workedExample("metrics.binary", { ...lists, positive: 1 });
  expect(lines).toContain("  FN, actually positive and predicted negative: rows [1, 2], so 2");
  expect(lines).toContain("  F1 = 2·precision·recall / (precision + recall) = (1/3) / (5/6) = 0.4");
  const swapped = slipped("the two arguments, actual and predicted, are taken in reverse");
  expect(swapped).toMatchObject({ precision: 1 / 3, recall: 1 / 2 });
});

it("works R² from the two sums of squares", async () => {
  const { lines } = await workedExample("metrics.regression", { actual: [1, 2, 4], predicted: [2, 2, 7] });
  expect(lines.at(-1)).toBe("R² = 1 − SSE / SST = 1 − 10 / (14/3) = -8/7");
});

const twice = { train: [0, 0], test: [0] };
const averages = { macroPrecision: 2, macroRecall: 2, macroF1: 2, weightedF1: 2 };

it.each([
  [
    "metrics.confusion",
    lists,
    {
      labels: [1, 1],
      matrix: [
        [0, 0],
        [0, 0],
      ],
    },
  ],
  [
    "metrics.binary",
    { ...lists, positive: 1 },
    { f1: 5 / 12, falseOmissionRate: Number.NaN, negativePredictiveValue: 1 },
    [false, undefined],
  ],
  ["metrics.binary", { ...lists, positive: 1 }, { falseOmissionRate: 0.5 }, [true, false]],
  ["metrics.multiclass", lists, { labels: [1, 1], f1: [1, 1], ...averages }],
  ["metrics.regression", { actual: [1, 2, 4], predicted: [2, 2, 7] }, { meanSquaredError: 10 }],
  ["split.kFold", { rows: 4, k: 2 }, { folds: [twice, twice] }],
  ["split.holdout", { rows: 10, testPercent: 50, validationPercent: 30 }, { ...twice, validation: [] }],
  ["split.stratified", { y: [0, 0, 1, 1], testPercent: 50 }, twice],
])("has stages of %s that a wrong answer breaks", async (op, input, wrong, expected?) => {
  const { stages } = await workedExample(op, input);
  expect(new Set(stages())).toEqual(new Set([true]));
  expect(stages(wrong)).toEqual(expected ?? stages().map(() => false));
});

it.each([
  ["oversample", [false, false, undefined]],
  ["undersample", [false, undefined, false]],
])("has stages that a wrong %s breaks", async (method, expected) => {
  const { stages } = await workedExample("balance.resample", { y: [0, 0, 1], method });
  expect(stages({ sample: [0, 0, 2] })).toEqual(expected);
});
