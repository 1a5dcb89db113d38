import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, countOf, indexInto, label, list, seed, table } from "../../core/fields.js";
import { classification, maxDepth, regression, share } from "./tree-fields.js";

const samples = table(indexInto("rows"), "trees", undefined).optional();

const options = {
  trees: countOf("trees").describe("The number of trees."),
  maxDepth: maxDepth.optional(),
  samples: samples.describe("The rows that each tree is grown on, with repeats."),
  columns: table(indexInto("features"), "trees", undefined).optional().describe("The features that each tree may use."),
  bootstrap: z.boolean().optional().describe("False grows every tree on all the rows. The default is true."),
  maxSamples: share.optional().describe("The size of each bootstrap sample, as a share of the rows. The default is 1."),
  maxFeatures: share.optional().describe("The share of the features that a split chooses from. The default is 1."),
  seed: seed.optional().describe("Seeds the choice of rows and features."),
};

const insights = {
  samples: samples.describe("The rows that each tree was grown on, with repeats."),
  importances: list(computed, "features")
    .optional()
    .describe("Each feature's share in the splits. All 0 if none gains."),
};

function conflictIn(input: z.output<z.ZodObject<typeof options>>): string | undefined {
  const empty = (["samples", "columns"] as const).find((name) => input[name]?.some((one) => one.length === 0));
  if (empty) return `${empty}: must not hold an empty list`;
  if (input.samples && input.bootstrap !== undefined) return "bootstrap: cannot be combined with samples";
  if (input.maxSamples && (input.samples || input.bootstrap === false)) return "maxSamples: is only for drawn samples";
  return input.columns && input.maxFeatures ? "maxFeatures: cannot be combined with columns" : undefined;
}

const classify = defineContract({
  meaning: "Grows each Gini tree on its own bootstrap sample, and predicts the label with the most votes.",
  input: z.strictObject({ ...classification.input, ...options }),
  output: z.object({
    ...classification.output,
    classes: list(label, "classes").optional().describe("The distinct labels, in any order."),
    probabilities: table(computed, "queries", "classes").optional().describe("Each class's share of the vote."),
    members: table(label, "trees", "queries").optional().describe("Each tree's own predictions."),
    ...insights,
  }),
  conventions: {
    voting: {
      about: "A tree gives one vote to its prediction, or divides it as the classes are divided in its leaf.",
      values: ["hard", "soft"],
    },
  },
  invalid: (input) => conflictIn(input),
});

const regress = defineContract({
  meaning: "Grows each regression tree on its own bootstrap sample, and predicts the mean of their predictions.",
  input: z.strictObject({ ...regression.input, ...options }),
  output: z.object({
    ...regression.output,
    members: table(computed, "trees", "queries").optional().describe("Each tree's own predictions."),
    ...insights,
  }),
  invalid: (input) => conflictIn(input),
});

export type ForestClassifyInput = InputOf<typeof classify>;
export type ForestClassifyOutput = OutputOf<typeof classify>;
export type ForestRegressInput = InputOf<typeof regress>;
export type ForestRegressOutput = OutputOf<typeof regress>;

export default { "forest.classify": classify, "forest.regress": regress };
