import type contracts from "../../contract/trees/forests.js";
import type { ForestClassifyInput } from "../../contract/trees/forests.js";
import type { Variant, VariantsFor } from "../../core/check.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { grownBy, mirrored, type Predictions, valuesAt } from "../../faults/trees/tree-changes.js";
import { classesOf } from "../../reference/math/labels.js";
import { permutation, randomSource } from "../../reference/math/random.js";
import { argMax, indices, meanRow } from "../../reference/math/vectors.js";
import reference, { forestSamples } from "../../reference/trees/forests.js";
import { classCriterion, type Rows } from "../../reference/trees/impurity.js";

const { run: classify } = reference["forest.classify"];
const { run: regress } = reference["forest.regress"];

/** Draws the features once for each tree, rounding their number up. */
function withColumns<Input extends ForestClassifyInput>(input: Input): Input {
  const { x, trees, maxFeatures, seed = 0 } = input;
  if (!maxFeatures) return input;
  const random = randomSource(seed ^ 1);
  const columns = indices(trees).map(() =>
    permutation(x[0].length, random).slice(0, Math.ceil(maxFeatures * x[0].length)),
  );
  return { ...input, maxFeatures: undefined, columns };
}

function sharedVariants<Input extends ForestClassifyInput, Value>(
  run: (input: Input) => Predictions<Value>,
): Variant<Input, Predictions<Value>>[] {
  const bare = (input: Input): Predictions<Value> => ({ predictions: run(input).predictions });
  return [
    { name: "features drawn for each tree", run: (input) => run(withColumns(input)) },
    { name: "the last best split, predictions only", run: (input) => bare(input.columns ? input : mirrored(input)) },
    { name: "a black box with no options", declaration: { accepts: [] }, run: bare },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(run(input)) },
  ];
}

export default {
  "forest.classify": [
    ...sharedVariants(classify),
    {
      name: "soft votes, classes in descending order",
      declaration: {
        conventions: { voting: "soft" },
        accepts: ["maxDepth", "samples", "bootstrap", "maxSamples", "seed"],
      },
      run(input) {
        const { x, y } = input;
        const classes = classesOf(y).reverse();
        const samples = forestSamples(x.length, input);
        const members = samples.map((sample) => {
          const labels = valuesAt(y, sample);
          const leaf = (rows: Rows): number[] =>
            classes.map((name) => rows.filter((row) => labels[row] === name).length / rows.length);
          return grownBy({ ...input, x: valuesAt(x, sample), y: [] }, { ...classCriterion(labels), leaf }).predictions;
        });
        const probabilities = input.queries.map((_, i) => meanRow(members.map((shares) => shares[i])));
        return { predictions: probabilities.map((shares) => classes[argMax(shares)]), classes, probabilities, samples };
      },
    },
  ],
  "forest.regress": sharedVariants(regress),
} satisfies VariantsFor<typeof contracts>;
