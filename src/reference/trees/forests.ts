/**
 * Random forests: grow each tree on its own sample of the rows, let each split see a sample of the features, and vote
 * or average. The columns are sorted once for all the trees. See spec/forests.md.
 */
import type contracts from "../../contract/trees/forests.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkLabels, checkList, demand } from "../math/arguments.js";
import { classesOf, classIndices } from "../math/labels.js";
import { permutation, randomSource } from "../math/random.js";
import { argMax, indices, meanRow, sum, transpose, zeros } from "../math/vectors.js";
import { type Criterion, classCriterion, squaredErrorCriterion } from "./impurity.js";
import { checkGrowth, checkPositions, checkShare, checkTargets } from "./tree-arguments.js";
import { type DecisionTree, growTree, type SortedColumn, sortedColumns } from "./tree-growth.js";
import { predictWithTree } from "./trees.js";

export interface ForestOptions {
  /** The default is 100. */
  readonly trees?: number;
  readonly maxDepth?: number;
  /** The rows of each tree. Without them they are drawn with replacement. */
  readonly samples?: Matrix;
  /** The features that each tree may use. */
  readonly columns?: Matrix;
  /** False grows every tree on all the rows. */
  readonly bootstrap?: boolean;
  /** The size of a drawn sample, as a share of the rows. The default is 1. */
  readonly maxSamples?: number;
  /** The share of the features that each split draws to choose from. The default is 1. */
  readonly maxFeatures?: number;
  /** The default is 0. */
  readonly seed?: number;
}

export interface Forest<Value> {
  readonly trees: readonly DecisionTree<Value>[];
}

export interface ClassificationForest<Name extends Label> extends Forest<Name> {
  readonly classes: readonly Name[];
}

const TREES = 100;

/** Rounds down, but never to none. */
function countFrom(name: string, share: number, total: number): number {
  checkShare(name, share);
  return Math.max(1, Math.floor(share * total));
}

function checkEachTree(name: string, lists: Matrix, trees: number, count: number): void {
  checkList(name, lists, trees);
  for (const [tree, positions] of lists.entries()) checkPositions(`${name}[${tree}]`, positions, count);
}

/** The rows that each tree is grown on. */
export function forestSamples(rows: number, options: ForestOptions = {}): Matrix {
  const { samples, trees = samples?.length ?? TREES, bootstrap = true, maxSamples, seed = 0 } = options;
  checkInteger("rows", rows, 1);
  checkInteger("trees", trees, 1);
  checkChoice("bootstrap", bootstrap, [true, false]);
  demand(maxSamples === undefined || (bootstrap && !samples), "maxSamples", "is only for drawn samples");
  if (samples) {
    checkEachTree("samples", samples, trees, rows);
    return samples;
  }
  const random = randomSource(seed);
  const draws = indices(countFrom("maxSamples", maxSamples ?? 1, rows));
  return indices(trees).map(() => draws.map((row) => (bootstrap ? random.below(rows) : row)));
}

/** The sorted columns with each row repeated as often as the sample holds it. */
function resampled(columns: readonly SortedColumn[], sample: Vector): SortedColumn[] {
  const copies = zeros(columns[0].order.length);
  for (const row of sample) copies[row]++;
  return columns.map(({ values, order: all }) => {
    const order: number[] = [];
    for (const row of all) for (let copy = 0; copy < copies[row]; copy++) order.push(row);
    return { values, order };
  });
}

function growForest<Value>(x: Matrix, criterion: Criterion<Value>, options: ForestOptions): DecisionTree<Value>[] {
  const { maxDepth, columns, maxFeatures = 1, seed = 0 } = options;
  const samples = forestSamples(x.length, options);
  if (columns) checkEachTree("columns", columns, samples.length, x[0].length);
  const count = countFrom("maxFeatures", maxFeatures, x[0].length);
  // A stream of its own, so that the features do not follow the rows' draws.
  const random = randomSource(randomSource(seed).below(2 ** 31));
  const drawn = (features: number[]): number[] =>
    features.length <= count
      ? features
      : permutation(features.length, random)
          .slice(0, count)
          .map((j) => features[j]);
  const sorted = sortedColumns(x);
  return samples.map((sample, tree) =>
    growTree(resampled(sorted, sample), criterion, {
      maxDepth,
      chooseFeatures: (varying) => drawn(columns ? varying.filter((j) => columns[tree].includes(j)) : varying),
    }),
  );
}

export function classificationForest<Name extends Label>(
  x: Matrix,
  y: readonly Name[],
  options: ForestOptions = {},
): ClassificationForest<Name> {
  checkGrowth(x, options);
  checkLabels("y", y, x.length);
  return { classes: classesOf(y), trees: growForest(x, classCriterion(y), options) };
}

export function regressionForest(x: Matrix, y: Vector, options: ForestOptions = {}): Forest<number> {
  checkGrowth(x, options);
  checkTargets(y, x.length);
  return { trees: growForest(x, squaredErrorCriterion(y), options) };
}

/** One list of predictions a tree. */
export function forestMembers<Value>({ trees }: Forest<Value>, queries: Matrix): Value[][] {
  return trees.map((tree) => predictWithTree(tree, queries));
}

export function averageOfForest(forest: Forest<number>, queries: Matrix): number[] {
  return meanRow(forestMembers(forest, queries));
}

/** Each class's share of the votes, and the class with the most; of several, the least. */
export function voteOfForest<Name extends Label>(
  forest: ClassificationForest<Name>,
  queries: Matrix,
): { predictions: Name[]; probabilities: number[][] } {
  const { classes, trees } = forest;
  const ballots = transpose(forestMembers(forest, queries).map((labels) => classIndices(labels, classes)));
  const probabilities = ballots.map((votes) => {
    const counts = zeros(classes.length);
    for (const vote of votes) counts[vote]++;
    return counts.map((count) => count / trees.length);
  });
  return { predictions: probabilities.map((shares) => classes[argMax(shares)]), probabilities };
}

/** Each feature's share of the gain of all splits; all 0 where nothing is gained. */
export function forestImportances({ trees }: Forest<unknown>): number[] {
  const gains = zeros(trees[0].features);
  for (const { nodes } of trees)
    for (const node of nodes) if ("gain" in node) gains[node.feature] += Math.max(0, node.gain);
  const total = sum(gains);
  return gains.map((gain) => gain && gain / total);
}

function insightsInto<Value>(forest: Forest<Value>, rows: number, queries: Matrix, options: ForestOptions) {
  const samples = forestSamples(rows, options);
  return { members: forestMembers(forest, queries), samples, importances: forestImportances(forest) };
}

export default {
  "forest.classify": {
    run({ x, y, queries, ...options }) {
      const forest = classificationForest(x, y, options);
      const insights = insightsInto(forest, x.length, queries, options);
      return { ...voteOfForest(forest, queries), classes: forest.classes, ...insights };
    },
  },
  "forest.regress": {
    run({ x, y, queries, ...options }) {
      const forest = regressionForest(x, y, options);
      return { predictions: averageOfForest(forest, queries), ...insightsInto(forest, x.length, queries, options) };
    },
  },
} satisfies OperationsFor<typeof contracts>;
