import type contracts from "../../contract/trees/boosting.js";
import type { AdaBoostInput, AdaBoostOutput } from "../../contract/trees/boosting.js";
import type { VariantsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { boostedFrom, byPower, withReweighting, withStumps } from "../../faults/trees/boosting-rounds.js";
import { mirrored } from "../../faults/trees/tree-changes.js";
import { classesOf } from "../../reference/math/labels.js";
import { dot, indices, mean, subtract, sum, transpose } from "../../reference/math/vectors.js";
import reference, { adaBoost, adaBoostWeights } from "../../reference/trees/boosting.js";
import { squaredErrorCriterion } from "../../reference/trees/impurity.js";
import { predictWithTree, regressionTree } from "../../reference/trees/trees.js";

const { run: regress } = reference["boosting.regress"];
const { run: classify } = reference["adaboost.classify"];

/** Tries each of the data's values as a threshold, with either class below it, and never stops early. */
function onOwnValues(isBelow: (value: number, threshold: number) => boolean): (input: AdaBoostInput) => AdaBoostOutput {
  return ({ x, y, queries, rounds }) => {
    const classes = classesOf(y);
    const signs = y.map((label) => (label === classes[0] ? -1 : 1));
    const stumps = transpose(x).flatMap((column, j) =>
      [...new Set(column)].flatMap((threshold) =>
        [-1, 1].map((sign) => (row: Vector) => (isBelow(row[j], threshold) ? sign : -sign)),
      ),
    );
    const mistakes = stumps.map((stump) => x.map((row, i) => Number(stump(row) !== signs[i])));
    let [weights, votes] = [x.map(() => 1), queries.map(() => 0)];
    const errors = indices(rounds).map(() => {
      const costs = mistakes.map((wrong) => dot(wrong, weights));
      const best = costs.indexOf(Math.min(...costs));
      const error = costs[best] / sum(weights);
      const odds = error === 0 ? Math.E : (1 - error) / error;
      weights = weights.map((weight, i) => weight * odds ** mistakes[best][i]);
      votes = votes.map((vote, i) => vote + Math.log(odds) * stumps[best](queries[i]));
      return error;
    });
    return { predictions: votes.map((vote) => classes[Number(vote > 0)]), errors };
  };
}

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
    { name: "thresholds at the data's values, by <", run: onOwnValues((value, threshold) => value < threshold) },
    { name: "thresholds at the data's values, by ≤", run: onOwnValues((value, threshold) => value <= threshold) },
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
