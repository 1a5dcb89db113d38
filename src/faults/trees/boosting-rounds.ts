/** Boosting with one step replaced. */
import type {
  AdaBoostInput,
  AdaBoostOutput,
  GradientBoostingInput,
  GradientBoostingOutput,
} from "../../contract/trees/boosting.js";
import type { Label, Vector } from "../../core/fields.js";
import { classesOf } from "../../reference/math/labels.js";
import { indices, sum } from "../../reference/math/vectors.js";
import {
  type adaBoostWeights,
  type BoostedStumps,
  type BoostedTrees,
  LEAST_EDGE,
  predictWithAdaBoost,
  predictWithBoostedTrees,
  stumpWeight,
  type WeightedStump,
} from "../../reference/trees/boosting.js";
import { squaredErrorCriterion } from "../../reference/trees/impurity.js";
import { bestStump, SIDE_COSTS, signOfStump } from "../../reference/trees/stumps.js";
import { descend, growTree, sortedColumns } from "../../reference/trees/tree-growth.js";

type Regress = (input: GradientBoostingInput) => GradientBoostingOutput;
type Classify = (input: AdaBoostInput) => AdaBoostOutput;

export function withTrees(fit: (input: GradientBoostingInput) => BoostedTrees): Regress {
  return (input) => ({ predictions: predictWithBoostedTrees(fit(input), input.queries) });
}

/** Gradient boosting from another start, or with another way to fit a tree to the residuals. */
export function boostedFrom(startOf: (y: Vector) => number, criterionOf = squaredErrorCriterion): Regress {
  return withTrees(({ x, y, rounds, learningRate, maxDepth }) => {
    const [start, columns] = [startOf(y), sortedColumns(x)];
    let residuals = y.map((target) => target - start);
    const trees = indices(rounds).map(() => {
      const tree = growTree(columns, criterionOf(residuals), { maxDepth });
      residuals = residuals.map((residual, i) => residual - learningRate * descend(tree, x[i]));
      return tree;
    });
    return { start, learningRate, trees };
  });
}

export function withStumps(fit: (input: AdaBoostInput) => BoostedStumps<Label>): Classify {
  return (input) => {
    const model = fit(input);
    return { predictions: predictWithAdaBoost(model, input.queries), errors: model.stumps.map(({ error }) => error) };
  };
}

export function withReweighting(reweight: typeof adaBoostWeights): Classify {
  return withStumps(({ x, y, rounds }) => {
    const [classes, columns] = [classesOf(y), sortedColumns(x)];
    const signs = y.map((label) => (label === classes[0] ? -1 : 1));
    const stumps: WeightedStump[] = [];
    let weights = y.map(() => 1 / y.length);
    while (stumps.length < rounds && stumps.at(-1)?.error !== 0) {
      const stump = bestStump(columns, signs, weights, SIDE_COSTS.error);
      const isWrong = x.map((row, i) => signOfStump(stump, row) !== signs[i]);
      const error = sum(weights.filter((_, i) => isWrong[i])) / sum(weights);
      if (error > 1 / 2 - LEAST_EDGE) break;
      stumps.push({ ...stump, error, weight: stumpWeight(error) });
      weights = reweight(weights, isWrong, error);
    }
    return { features: columns.length, classes, stumps };
  });
}

/** Multiplies the wrong rows' weights by a power of (1 − ε) / ε. The right power is 1. */
export function byPower(power: number): typeof adaBoostWeights {
  return (weights, isWrong, error) =>
    weights.map((weight, i) => (isWrong[i] ? weight * ((1 - error) / error) ** power : weight));
}
