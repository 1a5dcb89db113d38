import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { indexInto, list } from "../../core/fields.js";
import { classification, maxDepth, regression } from "./tree-fields.js";

const options = {
  maxDepth: maxDepth.optional(),
  categorical: list(indexInto("features"))
    .optional()
    .describe("The columns that hold category codes. A split on one parts a single category from the rest."),
};

const classify = defineContract({
  meaning: "Grows a tree greedily by Gini impurity until its leaves are pure, and predicts a leaf's commonest label.",
  input: z.strictObject({
    ...classification.input,
    ...options,
    criterion: z.enum(["gini", "entropy"]).optional().describe("The impurity. The default is Gini."),
  }),
  output: z.object(classification.output),
});

const regress = defineContract({
  meaning: "Grows a tree greedily by squared error until its leaves are pure, and predicts a leaf's mean target.",
  input: z.strictObject({ ...regression.input, ...options }),
  output: z.object(regression.output),
});

export type TreeClassifyInput = InputOf<typeof classify>;
export type TreeClassifyOutput = OutputOf<typeof classify>;
export type TreeRegressInput = InputOf<typeof regress>;
export type TreeRegressOutput = OutputOf<typeof regress>;

export default { "tree.classify": classify, "tree.regress": regress };
