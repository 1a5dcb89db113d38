import type contracts from "../../contract/trees/boosting.js";
import type { VariantsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { boostedFrom, byPower, withReweighting, withStumps } from "../../faults/trees/boosting-rounds.js";
import { mirrored } from "../../faults/trees/tree-changes.js";
import { mean, subtract, sum } from "../../reference/math/vectors.js";
import reference, { adaBoost, adaBoostWeights } from "../../reference/trees/boosting.js";
import { squaredErrorCriterion } from "../../reference/trees/impurity.js";
import { predictWithTree, regressionTree } from "../../reference/trees/trees.js";

const { run: regress } = reference["boosting.regress"];
const { run: classify } = reference["adaboost.classify"];

export default {
  "boosting.regress": [
    { name: "the last best split", run: (input) => regress(mirrored(input)) },
    {
      name: "residuals from the running predictions",
      run({ x, y, queries, rounds, learningRate, maxDepth }) {
        const rows = [...x, ...queries];
        let fitted: Vector = rows.map(() => sum(y) / y.length);
        for (let round = 0; round < rounds; round++) {
          const steps = predictWithTree(regressionTree(x, subtract(y, fitted), { maxDepth }), rows);
          fitted = fitted.map((value, i) => value + learningRate * steps[i]);
        }
        return { predictions: fitted.slice(x.length) };
      },
    },
    {
      name: "starts from zero",
      declaration: { conventions: { start: "zero" } },
      run: boostedFrom(() => 0),
    },
    {
      name: "float32 residuals",
      declaration: { precision: "float32" },
      run: boostedFrom(
        (y) => Math.fround(mean(y)),
        (residuals) => squaredErrorCriterion(inFloat32(residuals)),
      ),
    },
  ],
  "adaboost.classify": [
    {
      name: "the last best stump, predictions only",
      run: (input) => ({ predictions: classify(mirrored(input)).predictions }),
    },
    { name: "raises only the wrong rows, and never normalises", run: withReweighting(byPower(1)) },
    {
      name: "Gini stumps",
      declaration: { conventions: { stump: "gini" } },
      run: withStumps(({ x, y, rounds }) => adaBoost(x, y, { rounds, stump: "gini" })),
    },
    {
      name: "float32 weights",
      declaration: { precision: "float32" },
      run: withReweighting((...step) => inFloat32(adaBoostWeights(...step))),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
