import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, queryRows, real, table, trainingRows } from "../../core/fields.js";

const fit = defineContract({
  meaning: "Finds a w and b for each output that minimise the squared error, summed over rows and outputs.",
  input: z.strictObject({
    x: trainingRows,
    y: table(real, "rows", "outputs").describe("One list of targets a row."),
    queries: queryRows,
    intercept: z.boolean().optional().describe("False fixes every b at 0. The default is true."),
  }),
  output: z.object({
    predictions: table(computed, "queries", "outputs").describe("Each output at each query."),
    weights: table(computed, "outputs", "features").optional().describe("One w an output."),
    bias: list(computed, "outputs").optional().describe("One b an output."),
  }),
});

export type MultiOutputInput = InputOf<typeof fit>;
export type MultiOutputOutput = OutputOf<typeof fit>;

export default { "leastSquares.multiOutput": fit };
