import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list } from "../../core/fields.js";
import { classification, maxDepth, regression, share } from "./tree-fields.js";

const rounds = z.int().min(1).describe("The number of trees to add.");

const gradient = defineContract({
  meaning: "Starts from the mean, and in each round adds a share of a regression tree fitted to what is left of y.",
  input: z.strictObject({
    ...regression.input,
    rounds,
    learningRate: share.describe("The share of each tree that is added: above 0, and at most 1."),
    maxDepth,
  }),
  output: z.object(regression.output),
  conventions: { start: { about: "The prediction before the first round.", values: ["mean", "zero"] } },
});

const adaptive = defineContract({
  meaning: "Discrete AdaBoost on two classes: a weighted vote of stumps, each fitted to reweighted rows.",
  input: z.strictObject({ ...classification.input, rounds }),
  output: z.object({
    ...classification.output,
    errors: list(computed).optional().describe("Each stump's weighted error, in order. Fewer if boosting stops early."),
  }),
  conventions: {
    stump: {
      about: "What a stump minimises: the weighted error, or weighted Gini impurity.",
      values: ["error", "gini"],
    },
  },
  invalid({ y }) {
    const classes = new Set(y).size;
    return classes === 2 ? undefined : `y: must hold two classes, but holds ${classes}`;
  },
});

export type GradientBoostingInput = InputOf<typeof gradient>;
export type GradientBoostingOutput = OutputOf<typeof gradient>;
export type AdaBoostInput = InputOf<typeof adaptive>;
export type AdaBoostOutput = OutputOf<typeof adaptive>;

export default { "boosting.regress": gradient, "adaboost.classify": adaptive };
