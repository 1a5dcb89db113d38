import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, queryRows, real, trainingRows } from "../../core/fields.js";

const fit = defineContract({
  meaning: "Finds the w and b that minimise ½·Σ (w·x + b − y)² + l1·‖w‖₁ + ½·l2·‖w‖².",
  iterative: "always",
  input: z.strictObject({
    x: trainingRows,
    y: list(real, "rows").describe("One target a row."),
    l1: real.nonnegative().describe("The strength of the penalty on the weights' absolute values. It may be 0."),
    l2: real.nonnegative().optional().describe("The strength of the penalty on their squares. The default is 0."),
    queries: queryRows,
  }),
  output: z.object({
    predictions: list(computed, "queries").describe("w·x + b at each query."),
    weights: list(computed, "features").optional().describe("w, one weight a feature."),
    bias: computed.optional().describe("b, which is not penalised."),
  }),
});

export type LassoInput = InputOf<typeof fit>;
export type LassoOutput = OutputOf<typeof fit>;

export default { "lasso.fit": fit };
