import type contracts from "../../src/contract/evaluation/ranking.js";
import type { GoldenCasesFor } from "./golden-cases.js";

const mixed = { actual: [1, 0, 1, 0, 0], scores: [0.875, 0.75, 0.5, 0.25, 0.125] };
const alternating = { actual: [0, 1, 0, 1], positive: 1 };

export default {
  "metrics.ranking": [
    { id: "ranking.average-precision/five-rows", tier: "core", catches: "Trapezoids under the precision-recall curve.", input: { ...mixed, positive: 1 } },
    { id: "ranking.roc-auc/positive-zero", tier: "core", catches: "Taking 1 as the positive class, or turning an area below ½ round.", input: { ...mixed, positive: 0 } },
    { id: "ranking.roc-auc/perfect", tier: "core", catches: "Sorting the wrong way, or losing an end of the curve.", input: { actual: [0, 1, 1], scores: [-2, 10, 9], positive: 1 } },
    { id: "ranking.ties/apart", tier: "edge", catches: "Equal scores that share a rank only when they are neighbours in the input.", input: { actual: [1, 0, 0, 1], scores: [3, 1, 3, 7], positive: 1 } },
    { id: "ranking.ties/all-equal", tier: "edge", catches: "Ties broken by position or by class, or a curve that does not start at the origin.", input: { actual: [1, 0, 0], scores: [0, 0, 0], positive: 1 } },
    { id: "ranking.roc-auc/names-alike", tier: "edge", catches: "Labels folded to one case.", input: { actual: ["a", "A", "a"], scores: [1, 2, 3], positive: "A" } },
    { id: "ranking.roc-auc/long-labels", tier: "edge", catches: "Labels cut to 32 bits.", input: { actual: [0, 2 ** 32, 0], scores: [1, 2, 3], positive: 2 ** 32 } },
    { id: "ranking.order/nearly-certain", tier: "numerics", catches: "Close scores that are rounded, binned or taken as tied.", input: { ...alternating, scores: [1 - 4e-13, 1 - 3e-13, 1 - 2e-13, 1 - 1e-13] } },
    { id: "ranking.order/large-scores", tier: "numerics", catches: "Scores passed through a sigmoid, which rounds them all to 1.", input: { ...alternating, scores: [40, 50, 60, 70] } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
