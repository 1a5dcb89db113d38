import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, queryRows, real, table, trainingRows } from "../../core/fields.js";
import { ascending, classificationFields, inClassOrder, rowLabels } from "../classifiers/probability-fields.js";

const input = z.strictObject({
  x: trainingRows,
  y: rowLabels,
  l2: real.positive().describe("The strength of the penalty, above 0."),
  queries: queryRows,
});

const conventions = {
  bias: {
    about: "`free` leaves b out of the penalty, `penalized` adds ½·l2·b² to it, and `none` fixes b at 0.",
    values: ["free", "penalized", "none"],
  },
} as const;

const logistic = defineContract({
  meaning: "Finds the w and b that minimise Σ cross-entropy + ½·l2·‖w‖², for two classes.",
  input,
  output: z.object({
    ...classificationFields,
    weights: list(computed, "features").optional().describe("w. The score w·x + b is the log-odds of `classes[1]`."),
    bias: computed.optional().describe("b."),
  }),
  conventions,
  invalid({ y }) {
    const classes = new Set(y).size;
    return classes === 2 ? undefined : `y: must hold two classes, but holds ${classes}`;
  },
  canonical(output) {
    const { classes, weights, bias } = output;
    const sign = classes && ascending(classes[0], classes[1]) > 0 ? -1 : 1;
    return { ...inClassOrder(output), weights: weights?.map((weight) => sign * weight), bias: bias && sign * bias };
  },
});

const softmax = defineContract({
  meaning: "Finds a wₖ and bₖ for each class that minimise Σ cross-entropy + ½·l2·Σ‖wₖ‖².",
  input,
  output: z.object({
    ...classificationFields,
    weights: table(computed, "classes", "features").optional().describe("wₖ for each class, ordered as `classes`."),
    biases: list(computed, "classes").optional().describe("bₖ for each class, ordered as `classes`."),
  }),
  conventions,
  invalid: ({ y }) => (new Set(y).size < 2 ? "y: must hold at least two classes" : undefined),
  // Weights and biases are left out, since adding the same to every class's gives an equal answer.
  canonical: (output) => ({ ...inClassOrder(output), weights: undefined, biases: undefined }),
});

export type LogisticInput = InputOf<typeof logistic>;
export type LogisticOutput = OutputOf<typeof logistic>;
export type SoftmaxOutput = OutputOf<typeof softmax>;

export default { "logistic.fit": logistic, "softmax.fit": softmax };
