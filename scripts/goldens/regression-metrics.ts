import type contracts from "../../src/contract/evaluation/regression-metrics.js";
import type { GoldenCasesFor } from "./golden-cases.js";

const [actual, predicted] = [[1, 2, 4, 9], [2, 2, 7, 8]];
const measured = (change: (value: number) => number) => ({ actual: actual.map(change), predicted: predicted.map(change) });

export default {
  "metrics.regression": [
    { id: "metric.correlation/worked-example", tier: "core", catches: "Sums in place of means.", input: { actual: [0, 0.6, 0.9], predicted: [0.05, 0.5, 0.95] } },
    { id: "metric.mean-distances/biased", tier: "core", catches: "Residuals that cancel, or a median in place of the mean.", input: { actual, predicted } },
    { id: "metric.r-squared/wrong-line", tier: "core", catches: "The squared correlation as R², or an R² that stops at 0.", input: { actual: [1, 2, 3], predicted: [7, 9, 11] } },
    { id: "metric.correlation/negative", tier: "core", catches: "A correlation that has lost its sign.", input: { actual, predicted: [5, 6, 2, 1] } },
    { id: "metric.correlation/parabola", tier: "edge", catches: "Trouble with a correlation of exactly 0.", input: { actual: [1, 0, 1], predicted: [-1, 0, 1] } },
    { id: "metric.r-squared/the-mean", tier: "edge", catches: "An error when the predictions are constant.", input: { actual, predicted: [4, 4, 4, 4] } },
    { id: "metric.mean-distances/constant-target", tier: "edge", catches: "An error when R² is undefined.", input: { actual: [3, 3, 3], predicted: [1, 3, 4] } },
    { id: "metric.mean-distances/perfect", tier: "edge", catches: "A small constant under the root.", input: { actual, predicted: actual } },
    { id: "metric.correlation/timestamps", tier: "numerics", catches: "One-pass sums of squares, which cancel.", input: measured((value) => 1_700_000_000 + value) },
    { id: "metric.r-squared/tiny-units", tier: "numerics", catches: "A small constant added to a variance.", input: measured((value) => value / 1e9) },
    { id: "metric.correlation/huge-units", tier: "numerics", catches: "A product of two sums of squares that overflows.", input: measured((value) => value * 1e90) },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
