import type contracts from "../../contract/trees/boosting.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { mean, sum } from "../../reference/math/vectors.js";
import reference, { adaBoost, adaBoostWeights, gradientBoosting } from "../../reference/trees/boosting.js";
import { squaredErrorCriterion } from "../../reference/trees/impurity.js";
import { median, undeclaredFloat32 } from "../generic/changes.js";
import { boostedFrom, byPower, withReweighting, withStumps, withTrees } from "./boosting-rounds.js";
import { valuesAt } from "./tree-changes.js";

const { run: regress } = reference["boosting.regress"];
const { run: classify } = reference["adaboost.classify"];

function withLeaves(leaf: (residuals: Vector) => number): ReturnType<typeof withTrees> {
  return boostedFrom(mean, (residuals) => ({
    ...squaredErrorCriterion(residuals),
    leaf: (rows) => leaf(valuesAt(residuals, rows)),
  }));
}

function withVotes(weightOf: (error: number, weight: number) => number): ReturnType<typeof withStumps> {
  return withStumps(({ x, y, rounds }) => {
    const model = adaBoost(x, y, { rounds });
    return {
      ...model,
      stumps: model.stumps.map((stump) => ({ ...stump, weight: weightOf(stump.error, stump.weight) })),
    };
  });
}

export default {
  "boosting.regress": [
    {
      name: "starts-at-zero",
      mistake: "boosting starts from zero, not from the mean",
      cure: 'Start from the mean of y, or declare the convention "start": "zero".',
      run: boostedFrom(() => 0),
    },
    {
      name: "start-left-out",
      mistake: "the starting mean is left out of the predictions",
      cure: "Store the start in the model, and add it to the trees' sum.",
      run: withTrees(({ x, y, ...options }) => ({ ...gradientBoosting(x, y, options), start: 0 })),
    },
    {
      name: "rate-only-in-prediction",
      mistake: "the residuals lose the whole tree, though only a share of it is added",
      cure: "Multiply by the learning rate in training too.",
      run: withTrees(({ x, y, ...options }) => ({
        ...gradientBoosting(x, y, { ...options, learningRate: 1 }),
        learningRate: options.learningRate,
      })),
    },
    {
      name: "stale-residuals",
      mistake: "the residuals are never updated, so every tree is the first",
      cure: "Subtract each tree's share from the residuals before fitting the next.",
      run: withTrees(({ x, y, ...options }) => {
        const model = gradientBoosting(x, y, options);
        return { ...model, trees: model.trees.map(() => model.trees[0]) };
      }),
    },
    {
      name: "penalised-leaves",
      mistake: "a leaf's sum is divided by its size plus one",
      cure: "Use the plain mean of the residuals: turn off the L2 penalty on leaves.",
      run: withLeaves((residuals) => sum(residuals) / (residuals.length + 1)),
    },
    {
      name: "median-leaves",
      mistake: "a leaf predicts the median of its residuals",
      cure: "Use their mean, which is the best step under squared error.",
      run: withLeaves(median),
    },
    {
      name: "extra-round",
      mistake: "one tree too many is added",
      cure: "Add exactly `rounds` trees.",
      run: (input) => regress({ ...input, rounds: input.rounds + 1 }),
    },
    {
      name: "hundred-rounds",
      mistake: "boosting stops after 100 rounds",
      cure: "Add exactly `rounds` trees, with no early stopping.",
      run: (input) => regress({ ...input, rounds: Math.min(100, input.rounds) }),
    },
    {
      name: "ignores-depth",
      mistake: "every tree has depth 3, whatever maxDepth says",
      cure: "Pass maxDepth on to each tree.",
      run: (input) => regress({ ...input, maxDepth: 3 }),
    },
    undeclaredFloat32(regress),
  ],
  "adaboost.classify": [
    {
      name: "gini-stumps",
      mistake: "stumps are chosen by Gini impurity",
      cure: 'Choose the least weighted error, or declare the convention "stump": "gini".',
      run: withStumps(({ x, y, rounds }) => adaBoost(x, y, { rounds, stump: "gini" })),
    },
    {
      name: "weights-unchanged",
      mistake: "the rows are never reweighted",
      cure: "Fit each stump to the weights that the round before left.",
      run: withReweighting(byPower(0)),
    },
    {
      name: "half-update",
      mistake: "wrong rows are multiplied by exp(α) while right rows stay as they are, with α = ½ ln((1 − ε)/ε)",
      cure: "Also multiply the right rows by exp(−α), or drop the ½.",
      run: withReweighting(byPower(1 / 2)),
    },
    {
      name: "weights-start-afresh",
      mistake: "each round reweights from equal weights, forgetting the rounds before",
      cure: "Multiply the current weights.",
      run: withReweighting((weights, isWrong, error) =>
        adaBoostWeights(
          weights.map(() => 1),
          isWrong,
          error,
        ),
      ),
    },
    {
      name: "equal-votes",
      mistake: "every stump has the same say",
      cure: "Weight each stump's vote by ln((1 − ε)/ε).",
      run: withVotes(() => 1),
    },
    {
      name: "odds-as-votes",
      mistake: "a stump's say is (1 − ε)/ε, without the logarithm",
      cure: "Weight each stump's vote by ln((1 − ε)/ε).",
      run: withVotes((error) => (1 - error) / (error || 1)),
    },
    {
      name: "faultless-stump-nan",
      mistake: "a stump with no error makes the weights NaN",
      cure: "Keep that stump alone, and stop.",
      run: withVotes((error, weight) => (error === 0 ? Number.NaN : weight)),
    },
    {
      name: "round-missing",
      mistake: "the last round is left out",
      cure: "Add `rounds` stumps, unless one has an error of 0 or ½.",
      run: (input) => classify({ ...input, rounds: Math.max(1, input.rounds - 1) }),
    },
    {
      name: "fifty-rounds",
      mistake: "boosting stops after 50 rounds",
      cure: "Add `rounds` stumps, unless one has an error of 0 or ½.",
      run: (input) => classify({ ...input, rounds: Math.min(50, input.rounds) }),
    },
    {
      name: "signs-for-labels",
      mistake: "predictions are −1 and 1, not the labels of y",
      cure: "Map the sign of the vote back to its label.",
      run: withStumps(({ x, y, rounds }) => ({ ...adaBoost(x, y, { rounds }), classes: [-1, 1] })),
    },
  ],
} satisfies FaultsFor<typeof contracts>;
