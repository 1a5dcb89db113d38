/**
 * Greedy growth of a binary tree. Each column is sorted once, and a split keeps both sides in order, so a level of the
 * tree costs O(rows · features). The tree grows a level at a time into a flat list, so no depth overflows the stack.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { column, indices } from "../math/vectors.js";
import type { Criterion, Rows, Sweep } from "./impurity.js";

/** A row goes left if its value of `feature` is at most, or equal to, `value`. */
export interface TreeSplit {
  readonly feature: number;
  readonly test: "<=" | "==";
  readonly value: number;
  /** The fall in impurity times rows. */
  readonly gain: number;
}

/** `left` is a position in the tree's `nodes`, and the right child comes next. */
export type TreeNode<Value> = { readonly prediction: Value } | (TreeSplit & { readonly left: number });

export interface DecisionTree<Value> {
  readonly features: number;
  /** The root first. */
  readonly nodes: readonly TreeNode<Value>[];
}

export interface TreeOptions {
  /** 1 gives a stump. The default is no limit. */
  readonly maxDepth?: number;
  /** The columns that hold category codes, which are tested for equality. */
  readonly categorical?: readonly number[];
}

export interface GrowthOptions extends TreeOptions {
  /** Of the features that vary in a node, those that it may split on. The default is all. */
  chooseFeatures?(varying: number[]): number[];
}

export interface SortedColumn {
  readonly values: Vector;
  /** The rows of a node, by ascending value. */
  readonly order: Rows;
}

export function sortedColumns(x: Matrix): SortedColumn[] {
  return x[0].map((_, feature) => {
    const values = column(x, feature);
    return { values, order: indices(x.length).sort((a, b) => values[a] - values[b]) };
  });
}

/** Between neighbouring doubles the midpoint may round up to `high`, which would then go left too. */
export function thresholdBetween(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return middle < high ? middle : low;
}

type Cut = Omit<TreeSplit, "feature">;

/** Tries a threshold in each gap between neighbouring values, and takes the first with the most gain. */
function bestThreshold({ values, order }: SortedColumn, sweep: Sweep): Cut {
  let best: Cut = { test: "<=", value: 0, gain: Number.NEGATIVE_INFINITY };
  sweep.restart();
  for (let leftSize = 1; leftSize < order.length; leftSize++) {
    sweep.moveLeft(order[leftSize - 1]);
    const low = values[order[leftSize - 1]];
    const high = values[order[leftSize]];
    if (low === high) continue;
    const gain = sweep.gain(leftSize, order.length - leftSize);
    if (gain > best.gain) best = { test: "<=", value: thresholdBetween(low, high), gain };
  }
  return best;
}

/** Tries each category against the rest, and takes the first with the most gain. */
function bestCategory({ values, order }: SortedColumn, sweep: Sweep): Cut {
  let best: Cut = { test: "==", value: 0, gain: Number.NEGATIVE_INFINITY };
  for (const [value, rows] of Map.groupBy(order, (row) => values[row])) {
    sweep.restart();
    for (const row of rows) sweep.moveLeft(row);
    const gain = sweep.gain(rows.length, order.length - rows.length);
    if (gain > best.gain) best = { test: "==", value, gain };
  }
  return best;
}

/** The first split of a node with the most gain, even a gain of zero. A pure node has none, and nor do equal rows. */
function bestSplit(
  columns: readonly SortedColumn[],
  criterion: Criterion<unknown>,
  { categorical = [], chooseFeatures = (varying) => varying }: GrowthOptions,
): TreeSplit | undefined {
  const sweep = criterion.sweep(columns[0].order);
  if (!sweep) return undefined;
  const varies = ({ values, order }: SortedColumn): boolean => values[order[0]] < values[order[order.length - 1]];
  let best: TreeSplit | undefined;
  for (const feature of chooseFeatures(indices(columns.length).filter((j) => varies(columns[j])))) {
    const bestCut = categorical.includes(feature) ? bestCategory : bestThreshold;
    const cut = bestCut(columns[feature], sweep);
    if (!best || cut.gain > best.gain) best = { feature, ...cut };
  }
  return best;
}

function goesLeft(split: TreeSplit, value: number): boolean {
  return split.test === "<=" ? value <= split.value : value === split.value;
}

/** The columns of the left child and of the right. Rows keep their order, so neither needs sorting. */
function partition(columns: readonly SortedColumn[], split: TreeSplit): SortedColumn[][] {
  const tested = columns[split.feature].values;
  return [true, false].map((isLeft) =>
    columns.map(({ values, order }) => ({
      values,
      order: order.filter((row) => goesLeft(split, tested[row]) === isLeft),
    })),
  );
}

/** Splits every node that can be split, down to `maxDepth`. */
export function growTree<Value>(
  root: readonly SortedColumn[],
  criterion: Criterion<Value>,
  options: GrowthOptions = {},
): DecisionTree<Value> {
  const nodes: TreeNode<Value>[] = [];
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    const children: SortedColumn[][] = [];
    const firstChild = nodes.length + level.length;
    for (const columns of level) {
      const split = depth === options.maxDepth ? undefined : bestSplit(columns, criterion, options);
      if (split) {
        nodes.push({ ...split, left: firstChild + children.length });
        children.push(...partition(columns, split));
      } else {
        nodes.push({ prediction: criterion.leaf(columns[0].order) });
      }
    }
    level = children;
  }
  return { features: root.length, nodes };
}

/** The prediction of the leaf that `row` falls in. */
export function descend<Value>({ nodes }: DecisionTree<Value>, row: Vector): Value {
  let node = nodes[0];
  while ("left" in node) node = nodes[goesLeft(node, row[node.feature]) ? node.left : node.left + 1];
  return node.prediction;
}
