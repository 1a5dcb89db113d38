import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, real, table } from "../../core/fields.js";
import { invalidTargets, LOSS_CONVENTIONS, LOSS_NAMES } from "./loss-fields.js";

const evaluate = defineContract({
  meaning: "Sums a loss over rows of scores and their targets.",
  input: z.strictObject({
    loss: z.enum(LOSS_NAMES).describe("Which loss."),
    scores: table(real, "rows", "outputs").describe("A model's raw outputs: logits, for the two cross-entropies."),
    y: table(real, "rows", "outputs").describe(
      "The targets: −1 or 1 for `hinge`, 0 or 1 for `binaryCrossEntropy`, one-hot rows for `crossEntropy`.",
    ),
  }),
  output: z.object({
    total: computed.describe("The loss of all rows together."),
    losses: list(computed, "rows").optional().describe("The `total` that each row would have alone."),
  }),
  conventions: LOSS_CONVENTIONS,
  invalid: ({ loss, y }) => invalidTargets(loss, y),
});

export type LossInput = InputOf<typeof evaluate>;
export type LossOutput = OutputOf<typeof evaluate>;
export type LossName = LossInput["loss"];

export default { "loss.evaluate": evaluate };
