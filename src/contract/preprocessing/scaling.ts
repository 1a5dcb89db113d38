import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, queryRows, table, trainingRows } from "../../core/fields.js";

const scale = defineContract({
  meaning: "Learns a shift and a divisor for each column from the training rows, and applies them to the queries.",
  input: z.strictObject({
    x: trainingRows,
    method: z
      .enum(["standard", "minMax"])
      .describe("Use the mean and the standard deviation, or the least value and the range."),
    queries: queryRows.describe("The rows to scale."),
  }),
  output: z.object({
    scaled: table(computed, "queries", "features").describe(
      "(value − shift) / divisor. A constant column is shifted and not divided.",
    ),
  }),
  conventions: {
    variance: {
      about: "For `standard`, the squared deviations of m rows are divided by m, or by m − 1.",
      values: ["population", "sample"],
    },
  },
  unfit: ({ x, method }, { conventions }) =>
    x.length === 1 && method === "standard" && conventions.variance === "sample"
      ? "has one row, which has no sample variance"
      : undefined,
});

export type ScaleInput = InputOf<typeof scale>;
export type ScaleOutput = OutputOf<typeof scale>;

export default { "scale.fit": scale };
