import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, real } from "../../core/fields.js";
import { holdsAValue } from "./optional-outputs.js";

const regression = defineContract({
  meaning: "Scores predictions of a continuous target. An answer gives at least one metric.",
  input: z.strictObject({
    actual: list(real, "rows").describe("The true target of each row."),
    predicted: list(real, "rows").describe("The prediction for each row."),
  }),
  output: z
    .object({
      meanAbsoluteError: computed.optional().describe("The mean size of the residuals."),
      meanSquaredError: computed.optional().describe("SSE / rows."),
      rootMeanSquaredError: computed.optional().describe("√(SSE / rows)."),
      r2: computed.optional().describe("The coefficient of determination, 1 − SSE / SST. It may be negative."),
      correlation: computed.optional().describe("Pearson's r between the two lists."),
    })
    .refine(holdsAValue, "holds none of the metrics"),
});

export type RegressionMetricsInput = InputOf<typeof regression>;
export type RegressionMetricsOutput = OutputOf<typeof regression>;

export default { "metrics.regression": regression };
