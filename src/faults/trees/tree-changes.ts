/** Trees with one step replaced. */
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { classesOf } from "../../reference/math/labels.js";
import { mean, sum } from "../../reference/math/vectors.js";
import type { Criterion, Rows, Sweep } from "../../reference/trees/impurity.js";
import { descend, type GrowthOptions, growTree, sortedColumns } from "../../reference/trees/tree-growth.js";

export interface TreeInput<Value> extends GrowthOptions {
  readonly x: Matrix;
  readonly y: readonly Value[];
  readonly queries: Matrix;
}

export interface Predictions<Value> {
  readonly predictions: readonly Value[];
}

export function grownBy<Value>(input: TreeInput<Value>, criterion: Criterion<Value>): Predictions<Value> {
  const tree = growTree(sortedColumns(input.x), criterion, input);
  return { predictions: input.queries.map((query) => descend(tree, query)) };
}

export function valuesAt<Value>(values: readonly Value[], rows: Rows): Value[] {
  return rows.map((row) => values[row]);
}

/** Scores each split from the targets on its two sides. */
export function withGain<Value>(
  criterion: Criterion<Value>,
  y: readonly Value[],
  gain: (left: Value[], right: Value[]) => number,
): Criterion<Value> {
  const isLeft = new Uint8Array(y.length);
  function sweep(rows: Rows): Sweep {
    return {
      restart: () => isLeft.fill(0),
      moveLeft: (row) => isLeft.fill(1, row, row + 1),
      gain() {
        const sides: Value[][] = [[], []];
        for (let i = 0; i < rows.length; i++) sides[isLeft[rows[i]]].push(y[rows[i]]);
        return gain(sides[1], sides[0]);
      },
    };
  }
  return { ...criterion, sweep: (rows) => criterion.sweep(rows) && sweep(rows) };
}

/** Changes the gain of each split. */
export function withAdjustedGain<Value>(
  criterion: Criterion<Value>,
  adjust: (gain: number, leftSize: number, rightSize: number) => number,
): Criterion<Value> {
  return {
    ...criterion,
    sweep(rows) {
      const sweep = criterion.sweep(rows);
      return sweep && { ...sweep, gain: (left, right) => adjust(sweep.gain(left, right), left, right) };
    },
  };
}

/** Makes a leaf of each impure node for which `stops` holds. `gain` gives the most that a split of it would gain. */
export function withStop<Value>(
  criterion: Criterion<Value>,
  x: Matrix,
  stops: (rows: Rows, gain: () => number) => boolean,
): Criterion<Value> {
  const columns = sortedColumns(x);
  function bestGain(rows: Rows): number {
    const inNode = new Set(rows);
    const narrowed = columns.map(({ values, order }) => ({ values, order: order.filter((row) => inNode.has(row)) }));
    const [root] = growTree(narrowed, criterion, { maxDepth: 1 }).nodes;
    return "gain" in root ? root.gain : 0;
  }
  return { ...criterion, sweep: (rows) => (stops(rows, () => bestGain(rows)) ? undefined : criterion.sweep(rows)) };
}

export function classShares(labels: readonly Label[]): number[] {
  return classesOf(labels).map((name) => labels.filter((label) => label === name).length / labels.length);
}

export function giniOf(labels: readonly Label[]): number {
  return 1 - sum(classShares(labels).map((share) => share * share));
}

export function squaredErrorOf(values: Vector): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) * (value - centre)));
}

/** Σy² − (Σy)² / n, which cancels on a large offset. */
export function onePassSquaredError(values: Vector): number {
  return sum(values.map((value) => value * value)) - (sum(values) * sum(values)) / values.length;
}

/** The same problem with its columns reversed and negated, so that every tie between splits goes the other way. */
export function mirrored<Input extends { readonly x: Matrix; readonly queries: Matrix }>(input: Input): Input {
  const mirror = (rows: Matrix): Matrix => rows.map((row) => row.map((value) => -value).reverse());
  return { ...input, x: mirror(input.x), queries: mirror(input.queries) };
}
