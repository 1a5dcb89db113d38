/**
 * Greedy growth of a binary tree. Each column is sorted once, and a split keeps both sides in order, so a level of the
 * tree costs O(rows · features). Nodes wait in a queue and are stored in a flat list: nothing here recurses.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { checkInteger, checkList, checkMatrix, checkPositive, checkVector, demand } from "../math/arguments.js";
import { column, indices } from "../math/vectors.js";
import type { Criterion, Sweep } from "./impurity.js";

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
  /** The rows, by ascending value. */
  readonly order: Int32Array;
}

/** Gains are squares of sums of targets, which must neither overflow nor vanish. */
const TARGET_SIZES = { least: 1e-130, most: 1e130 };

export function checkTargets(y: Vector, rows: number): void {
  checkVector("y", y, rows);
  const size = y.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  const isInRange = size === 0 || (size >= TARGET_SIZES.least && size <= TARGET_SIZES.most);
  demand(isInRange, "y", `has a largest size of ${size}, which is too extreme to square: rescale it`);
}

export function checkShare(name: string, share: number): void {
  checkPositive(name, share);
  demand(share <= 1, name, `is ${share}, but must be at most 1`);
}

/** A non-empty list of positions below `count`. */
export function checkPositions(name: string, positions: readonly number[], count: number): void {
  checkList(name, positions);
  for (const [i, position] of positions.entries()) checkInteger(`${name}[${i}]`, position, 0, count - 1);
}

export function checkGrowth(x: Matrix, { maxDepth, categorical = [] }: TreeOptions): void {
  checkMatrix("x", x);
  if (maxDepth !== undefined) checkInteger("maxDepth", maxDepth, 1);
  if (categorical.length !== 0) checkPositions("categorical", categorical, x[0].length);
}

export function sortedColumns(x: Matrix): SortedColumn[] {
  return x[0].map((_, feature) => {
    const values = column(x, feature);
    return { values, order: new Int32Array(indices(x.length).sort((a, b) => values[a] - values[b])) };
  });
}

/** Between neighbouring doubles the midpoint may round up to `high`, which would then go left too. */
export function thresholdBetween(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return middle < high ? middle : low;
}

/** The first split with the most gain, for a feature that varies over positions `start` to `end` of its order. */
function bestCut(
  { values, order }: SortedColumn,
  start: number,
  end: number,
  sweep: Sweep,
  isCategorical: boolean,
): { value: number; gain: number } {
  let [best, mostGain, leftSize] = [start, Number.NEGATIVE_INFINITY, 0];
  sweep.restart();
  for (let i = start; i < (isCategorical ? end : end - 1); i++) {
    sweep.moveLeft(order[i]);
    leftSize++;
    if (i + 1 < end && values[order[i]] === values[order[i + 1]]) continue;
    const gain = sweep.gain(leftSize, end - start - leftSize);
    if (gain > mostGain) {
      best = i;
      mostGain = gain;
    }
    if (isCategorical) {
      sweep.restart();
      leftSize = 0;
    }
  }
  const low = values[order[best]];
  return { value: isCategorical ? low + 0 : thresholdBetween(low, values[order[best + 1]]), gain: mostGain };
}

function goesLeft(split: TreeSplit, value: number): boolean {
  return split.test === "<=" ? value <= split.value : value === split.value;
}

/** Moves the rows that go left to the front of the range in every column, in order. Returns where the rest begin. */
function partition(columns: SortedColumn[], start: number, end: number, split: TreeSplit, spare: Int32Array): number {
  const { values } = columns[split.feature];
  let middle = start;
  for (const { order } of columns) {
    let rightSize = 0;
    middle = start;
    for (let i = start; i < end; i++) {
      if (goesLeft(split, values[order[i]])) order[middle++] = order[i];
      else spare[rightSize++] = order[i];
    }
    for (let i = 0; i < rightSize; i++) order[middle + i] = spare[i];
  }
  return middle;
}

/** Splits every node that is impure and can be split, even at zero gain. */
export function growTree<Value>(
  sorted: readonly SortedColumn[],
  criterion: Criterion<Value>,
  { maxDepth, categorical = [], chooseFeatures = (varying) => varying }: GrowthOptions = {},
): DecisionTree<Value> {
  const columns = sorted.map(({ values, order }) => ({ values, order: order.slice() }));
  const features = indices(columns.length);
  const spare = new Int32Array(columns[0].order.length);

  function bestSplit(start: number, end: number, sweep: Sweep): TreeSplit | undefined {
    const varies = ({ values, order }: SortedColumn): boolean => values[order[start]] < values[order[end - 1]];
    let best: TreeSplit | undefined;
    for (const feature of chooseFeatures(features.filter((j) => varies(columns[j])))) {
      const isCategorical = categorical.includes(feature);
      const { value, gain } = bestCut(columns[feature], start, end, sweep, isCategorical);
      if (!best || gain > best.gain) best = { feature, test: isCategorical ? "==" : "<=", value, gain };
    }
    return best;
  }

  const nodes: TreeNode<Value>[] = [];
  const queue = [{ start: 0, end: spare.length, depth: 0 }];
  for (const { start, end, depth } of queue) {
    const rows = columns[0].order.subarray(start, end);
    const sweep = depth === maxDepth ? undefined : criterion.sweep(rows);
    const split = sweep && bestSplit(start, end, sweep);
    if (!split) {
      nodes.push({ prediction: criterion.leaf(rows) });
      continue;
    }
    const middle = partition(columns, start, end, split, spare);
    const { feature, test, value, gain } = split;
    nodes.push({ feature, test, value, gain, left: queue.length });
    queue.push({ start, end: middle, depth: depth + 1 }, { start: middle, end, depth: depth + 1 });
  }
  return { features: columns.length, nodes };
}

/** The prediction of the leaf that `row` falls in. */
export function descend<Value>({ nodes }: DecisionTree<Value>, row: Vector): Value {
  let node = nodes[0];
  while ("left" in node) node = nodes[goesLeft(node, row[node.feature]) ? node.left : node.left + 1];
  return node.prediction;
}
