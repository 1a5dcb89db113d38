import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, label, list, real } from "../../core/fields.js";
import { holdsAValue } from "./optional-outputs.js";

const ranking = defineContract({
  meaning: "Measures how well scores put one class above the other. An answer gives at least one metric.",
  input: z.strictObject({
    actual: list(label, "rows").describe("The true class of each row. There are two classes."),
    scores: list(real, "rows").describe("Each row's score. A higher one speaks for the positive class."),
    positive: label.describe("One of the two labels in `actual`."),
  }),
  output: z
    .object({
      rocAuc: computed.optional().describe("The area under the ROC curve. Tied scores form one threshold."),
      averagePrecision: computed.optional().describe("Σ precision · the rise in recall, over the thresholds."),
    })
    .refine(holdsAValue, "holds none of the metrics"),
  invalid({ actual, positive }) {
    const classes = new Set(actual);
    if (classes.size !== 2) return `actual: holds ${classes.size} distinct labels, not 2`;
    return classes.has(positive) ? undefined : "positive: is not in actual";
  },
});

export type RankingInput = InputOf<typeof ranking>;
export type RankingOutput = OutputOf<typeof ranking>;

export default { "metrics.ranking": ranking };
