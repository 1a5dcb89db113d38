import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import {
  computed,
  countOf,
  indexInto,
  label,
  list,
  queryRows,
  real,
  seed,
  table,
  trainingRows,
} from "../../core/fields.js";
import { LOSS_CONVENTIONS } from "./loss-fields.js";
import { computedLayers, invalidLoss, lossFields } from "./network-fields.js";

const train = defineContract({
  meaning: "Runs plain gradient descent, θ ← θ − λ∇L, from the given weights, with one update a batch.",
  input: z.strictObject({
    ...lossFields,
    learningRate: real.positive().describe("λ."),
    epochs: countOf("epochs").describe("How many times to go through the rows."),
    batchSize: z.int().min(1).optional().describe("Rows a batch; the last may be short. The default is all rows."),
    orders: table(indexInto("rows"), "epochs", undefined)
      .optional()
      .describe("For each epoch, every row's position, in the order taken. The default is the order of `x`."),
  }),
  output: z.object({
    layers: computedLayers.describe("The weights and biases after the last update."),
    losses: list(computed, "epochs")
      .optional()
      .describe("Each epoch's loss, in which each row counts as it stood just before its batch's update."),
  }),
  conventions: LOSS_CONVENTIONS,
  invalid(input) {
    const rows = input.x.length;
    const epoch = input.orders?.findIndex((order) => order.length !== rows || new Set(order).size !== rows) ?? -1;
    return epoch >= 0 ? `orders[${epoch}]: must list each of the ${rows} rows once` : invalidLoss(input);
  },
});

const classify = defineContract({
  meaning: "Trains a classifier with one hidden layer, from the target's own random start and in its own way.",
  input: z.strictObject({
    x: trainingRows,
    y: list(label, "rows").describe("Each row's class. There are at least two."),
    hiddenUnits: z.int().min(1).describe("The width of the hidden layer."),
    queries: queryRows,
    seed: seed.optional().describe("Seeds the start, and any shuffling."),
  }),
  output: z.object({ predictions: list(label, "queries").describe("The class with the highest output.") }),
  invalid: ({ y }) => (new Set(y).size < 2 ? "y: must hold at least two classes" : undefined),
});

export type NetworkTrainInput = InputOf<typeof train>;
export type NetworkTrainOutput = OutputOf<typeof train>;
export type NetworkClassifyInput = InputOf<typeof classify>;
export type NetworkClassifyOutput = OutputOf<typeof classify>;

export default { "network.train": train, "network.classify": classify };
