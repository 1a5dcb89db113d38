import type contracts from "../../contract/trees/trees.js";
import type { TreeClassifyInput, TreeRegressInput } from "../../contract/trees/trees.js";
import type { FaultsFor } from "../../core/check.js";
import type { Label, Vector } from "../../core/fields.js";
import { mean, sum } from "../../reference/math/vectors.js";
import { classCriterion, type Rows, squaredErrorCriterion } from "../../reference/trees/impurity.js";
import reference from "../../reference/trees/trees.js";
import { median, undeclaredFloat32 } from "../generic/changes.js";
import {
  classShares,
  giniOf,
  grownBy,
  onePassSquaredError,
  type Predictions,
  squaredErrorOf,
  valuesAt,
  withGain,
  withStop,
} from "./tree-changes.js";
import { growthFaults } from "./tree-faults.js";

const { run: classify } = reference["tree.classify"];
const { run: regress } = reference["tree.regress"];

/** Splits where the two sides' `cost` adds up to the least, unless entropy is asked for. */
function classifyBy(cost: (side: Label[]) => number): (input: TreeClassifyInput) => Predictions<Label> {
  return (input) =>
    input.criterion === "entropy"
      ? classify(input)
      : grownBy(
          input,
          withGain(classCriterion(input.y), input.y, (left, right) => -cost(left) - cost(right)),
        );
}

export function regressBy(cost: (side: Vector) => number): (input: TreeRegressInput) => Predictions<number> {
  return (input) =>
    grownBy(
      input,
      withGain(squaredErrorCriterion(input.y), input.y, (left, right) => -cost(left) - cost(right)),
    );
}

function withLeaves(leaf: (targets: Vector) => number): (input: TreeRegressInput) => Predictions<number> {
  return (input) =>
    grownBy(input, { ...squaredErrorCriterion(input.y), leaf: (rows) => leaf(valuesAt(input.y, rows)) });
}

export default {
  "tree.classify": [
    {
      name: "entropy",
      mistake: "splits are chosen by entropy, not Gini impurity",
      cure: "Use Gini impurity unless entropy is asked for.",
      run: (input) => classify({ ...input, criterion: "entropy" }),
    },
    {
      name: "ignores-criterion",
      mistake: "Gini impurity is used even where entropy is asked for",
      cure: "Pass `criterion` on to the scoring of splits.",
      run: (input) => classify({ ...input, criterion: "gini" }),
    },
    {
      name: "unweighted-sides",
      mistake: "the two sides' impurities are added without weighting them by size",
      cure: "Weight each side's impurity by its number of rows.",
      run: classifyBy(giniOf),
    },
    {
      name: "error-count",
      mistake: "splits are chosen by the number of misclassified rows",
      cure: "Use Gini impurity, which also rewards a purer side whose majority stays the same.",
      run: classifyBy((side) => Math.round(side.length * (1 - Math.max(...classShares(side))))),
    },
    {
      name: "first-label-leaf",
      mistake: "an impure leaf predicts its first row's label",
      cure: "Predict the commonest label.",
      run: (input) => grownBy(input, { ...classCriterion(input.y, input.criterion), leaf: (rows) => input.y[rows[0]] }),
    },
    {
      name: "labels-as-positions",
      fails: "error",
      mistake: "labels are used as array positions, so a negative one fails",
      cure: "Map the distinct labels to 0, 1, 2, … first, and map the predictions back.",
      run(input) {
        if (input.y.some((label) => typeof label === "number" && label < 0)) throw new RangeError("bad array position");
        return classify(input);
      },
    },
    {
      name: "labels-as-text",
      mistake: "integer labels come back as strings",
      cure: "Count labels in a Map, since an object's keys are always strings.",
      run: (input) => ({ predictions: classify(input).predictions.map(String) }),
    },
    ...growthFaults<Label, TreeClassifyInput>(({ y, criterion }) => classCriterion(y, criterion)),
  ],
  "tree.regress": [
    {
      name: "unweighted-variances",
      mistake: "the two sides' variances are added without weighting them by size",
      cure: "Add the sides' summed squared errors.",
      run: regressBy((side) => squaredErrorOf(side) / side.length),
    },
    {
      name: "sample-variances",
      mistake: "each side's variance is divided by n − 1 and then weighted by n",
      cure: "Add the sides' summed squared errors.",
      run: regressBy((side) => (squaredErrorOf(side) * side.length) / Math.max(1, side.length - 1)),
    },
    {
      name: "absolute-error",
      mistake: "splits are chosen by absolute error",
      cure: "Square the deviations from each side's mean.",
      run: regressBy((side) => {
        const centre = mean(side);
        return sum(side.map((value) => Math.abs(value - centre)));
      }),
    },
    {
      name: "one-pass-variance",
      mistake: "squared error is computed as Σy² − (Σy)²/n, which cancels on targets with a large offset",
      cure: "Subtract the node's mean from the targets first.",
      run: regressBy(onePassSquaredError),
    },
    {
      name: "perfect-split-refused",
      mistake: "a split that leaves no error is refused",
      cure: "Test the fall in error, not the error that is left, against zero.",
      run(input) {
        const isPerfect = (rows: Rows, gain: () => number): boolean =>
          gain() >= squaredErrorOf(valuesAt(input.y, rows)) * (1 - 1e-12);
        return grownBy(input, withStop(squaredErrorCriterion(input.y), input.x, isPerfect));
      },
    },
    {
      name: "median-leaf",
      mistake: "a leaf predicts the median of its targets",
      cure: "Predict the mean, which is what minimises squared error.",
      run: withLeaves(median),
    },
    {
      name: "shrunken-leaf",
      mistake: "a small constant is added to each leaf's size, which shrinks its mean",
      cure: "Divide by the true size: a leaf is never empty.",
      run: withLeaves((targets) => sum(targets) / (targets.length + 1e-3)),
    },
    undeclaredFloat32(regress),
    ...growthFaults<number, TreeRegressInput>(({ y }) => squaredErrorCriterion(y)),
  ],
} satisfies FaultsFor<typeof contracts>;
