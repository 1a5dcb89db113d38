/**
 * Boosting: add small trees one at a time, each aimed at what those before it got wrong. The columns are sorted once,
 * so a round costs O(rows · features · depth). See spec/boosting.md.
 */
import type contracts from "../../contract/trees/boosting.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkLabels, checkMatrix, demand } from "../math/arguments.js";
import { classesOf } from "../math/labels.js";
import { mean, sum } from "../math/vectors.js";
import { squaredErrorCriterion } from "./impurity.js";
import { bestStump, SIDE_COSTS, type Stump, signOfStump } from "./stumps.js";
import { checkGrowth, checkShare, checkTargets } from "./tree-arguments.js";
import { type DecisionTree, descend, growTree, sortedColumns } from "./tree-growth.js";

export interface GradientBoostingOptions {
  /** The default is 100. */
  readonly rounds?: number;
  /** Above 0 and at most 1. The default is 0.1. */
  readonly learningRate?: number;
  /** The default is 3. */
  readonly maxDepth?: number;
}

/** F(x) = start + learningRate · Σ tree(x). */
export interface BoostedTrees {
  readonly start: number;
  readonly learningRate: number;
  readonly trees: readonly DecisionTree<number>[];
}

export interface AdaBoostOptions {
  /** The default is 50. */
  readonly rounds?: number;
  /** What each stump minimises. The default is "error". */
  readonly stump?: keyof typeof SIDE_COSTS;
}

export interface WeightedStump extends Stump {
  /** ε: the share of the rows' weight that the stump gets wrong. */
  readonly error: number;
  /** α: its say in the vote. */
  readonly weight: number;
}

export interface BoostedStumps<Name extends Label> {
  readonly features: number;
  /** The classes that a stump calls −1 and 1. */
  readonly classes: readonly Name[];
  readonly stumps: readonly WeightedStump[];
}

/** A stump this near to an error of ½ is a coin toss but for rounding. */
export const LEAST_EDGE = 1e-12;

/** Starts from the mean, and fits each tree to the residuals y − F(x) that the trees before it leave. */
export function gradientBoosting(x: Matrix, y: Vector, options: GradientBoostingOptions = {}): BoostedTrees {
  const { rounds = 100, learningRate = 0.1, maxDepth = 3 } = options;
  checkGrowth(x, options);
  checkTargets(y, x.length);
  checkInteger("rounds", rounds, 1);
  checkShare("learningRate", learningRate);
  const columns = sortedColumns(x);
  const start = mean(y);
  const trees: DecisionTree<number>[] = [];
  // The residuals are kept in place of F(x), so a large offset in y costs no digits after the start.
  let residuals = y.map((target) => target - start);
  while (trees.length < rounds) {
    const tree = growTree(columns, squaredErrorCriterion(residuals), { maxDepth });
    residuals = residuals.map((residual, i) => residual - learningRate * descend(tree, x[i]));
    trees.push(tree);
  }
  return { start, learningRate, trees };
}

export function predictWithBoostedTrees({ start, learningRate, trees }: BoostedTrees, queries: Matrix): number[] {
  checkMatrix("queries", queries, trees[0].features);
  return queries.map((query) => start + learningRate * sum(trees.map((tree) => descend(tree, query))));
}

/** w · exp(∓α), normalised: the wrong rows come to weigh ½ in all, and so do the right ones. */
export function adaBoostWeights(weights: Vector, isWrong: readonly boolean[], error: number): number[] {
  return weights.map((weight, i) => weight / (2 * (isWrong[i] ? error : 1 - error)));
}

/** α = ½ ln((1 − ε) / ε). A faultless stump is the first and only one, so any weight will do for it. */
export function stumpWeight(error: number): number {
  return error === 0 ? 1 : Math.log((1 - error) / error) / 2;
}

/** Fits each stump to weighted rows, and then moves weight to the rows that it gets wrong. */
export function adaBoost<Name extends Label>(
  x: Matrix,
  y: readonly Name[],
  options: AdaBoostOptions = {},
): BoostedStumps<Name> {
  const { rounds = 50, stump: cost = "error" } = options;
  checkMatrix("x", x);
  checkLabels("y", y, x.length);
  checkInteger("rounds", rounds, 1);
  checkChoice("stump", cost, Object.keys(SIDE_COSTS));
  const classes = classesOf(y);
  demand(classes.length === 2, "y", `must hold two classes, but holds ${classes.length}`);
  const signs = y.map((label) => (label === classes[0] ? -1 : 1));
  const columns = sortedColumns(x);
  const stumps: WeightedStump[] = [];
  let weights = y.map(() => 1 / y.length);
  while (stumps.length < rounds) {
    const stump = bestStump(columns, signs, weights, SIDE_COSTS[cost]);
    const isWrong = x.map((row, i) => signOfStump(stump, row) !== signs[i]);
    // ε = Σ w over the wrong rows / Σ w
    const error = sum(weights.filter((_, i) => isWrong[i])) / sum(weights);
    if (error > 1 / 2 - LEAST_EDGE) break;
    stumps.push({ ...stump, error, weight: stumpWeight(error) });
    if (error === 0) break;
    weights = adaBoostWeights(weights, isWrong, error);
  }
  return { features: columns.length, classes, stumps };
}

/** The class on the side of Σ α · stump(x); at 0, the lesser. */
export function predictWithAdaBoost<Name extends Label>(model: BoostedStumps<Name>, queries: Matrix): Name[] {
  const { features, classes, stumps } = model;
  checkMatrix("queries", queries, features);
  return queries.map(
    (query) => classes[Number(sum(stumps.map((stump) => stump.weight * signOfStump(stump, query))) > 0)],
  );
}

export default {
  "boosting.regress": {
    run: ({ x, y, queries, ...options }) => ({
      predictions: predictWithBoostedTrees(gradientBoosting(x, y, options), queries),
    }),
  },
  "adaboost.classify": {
    run({ x, y, queries, rounds }) {
      const model = adaBoost(x, y, { rounds });
      return { predictions: predictWithAdaBoost(model, queries), errors: model.stumps.map(({ error }) => error) };
    },
  },
} satisfies OperationsFor<typeof contracts>;
