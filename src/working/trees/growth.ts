/** One tree, worked: each split's cost and the best split. Only the branches that some query takes are grown. */
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet } from "../../core/working.js";
import { demand } from "../../reference/math/arguments.js";
import { indices, sum } from "../../reference/math/vectors.js";
import { type GrowthOptions, thresholdBetween } from "../../reference/trees/tree-growth.js";
import type { Criterion } from "./criteria.js";

export interface Growth<Target, Value> extends GrowthOptions {
  readonly x: Matrix;
  readonly y: readonly Target[];
  readonly criterion: Criterion<Target, Value>;
  /** The rows to grow on, with repeats. The default is all. */
  readonly sample?: Vector;
  /** Writes only the chosen splits and the leaves, as suits one tree of many. */
  readonly isBrief?: boolean;
}

interface Cut {
  readonly feature: number;
  readonly test: "≤" | "=";
  readonly value: number;
}

interface Split extends Cut {
  readonly sides: Matrix;
  readonly cost: number;
}

/** Costs this near to each other, as a share of their size, are equal but for rounding. */
const ROUNDING = 1e-12;
const MOST_WORK = 1e7;

/** Each split's cost is worked out afresh, as it would be by hand, so a node takes rows² · features operations. */
export function demandWorkable(x: Matrix, trees: number): void {
  demand(x.length ** 2 * x[0].length * trees <= MOST_WORK, "x", "has too many rows to work through");
}

function goesLeft({ feature, test, value }: Cut, row: Vector): boolean {
  return test === "≤" ? row[feature] <= value : row[feature] === value;
}

function cutsOf(growth: Growth<unknown, unknown>, rows: Vector, { step, each }: Sheet<unknown>): Cut[] {
  const { x, categorical = [], chooseFeatures = (varying) => varying } = growth;
  const varies = (feature: number): boolean => rows.some((i) => x[i][feature] !== x[rows[0]][feature]);
  return chooseFeatures(each("the features", indices(x[0].length)).filter(varies)).flatMap((feature): Cut[] => {
    const values = [...new Set(rows.map((i) => x[i][feature]))].sort((a, b) => a - b);
    if (categorical.length > 0 && step("the test that a feature is categorical", categorical.includes(feature)))
      return each("a feature's categories", values).map((value) => ({ feature, test: "=", value }));
    return each("a feature's thresholds", indices(values.length - 1)).map((gap) => {
      const low = step("the lower of two neighbouring values", values[gap]);
      const high = step("the higher of two neighbouring values", values[gap + 1]);
      return { feature, test: "≤", value: step("a split's threshold", thresholdBetween(low, high)) };
    });
  });
}

/** A split with the least cost. Equal rows have none. */
function bestSplit<Target>(growth: Growth<Target, unknown>, rows: Vector, sheet: Sheet<unknown>): Split | undefined {
  const { x, y, criterion, isBrief } = growth;
  const { say, step, each } = sheet;
  const splits = cutsOf(growth, rows, sheet).flatMap((cut) => {
    const sides = [true, false].map((isLeft) => rows.filter((i) => goesLeft(cut, x[i]) === isLeft));
    if (sides.some((side) => side.length === 0)) return [];
    const [left, right] = sides.map((side) => side.map((i) => y[i]));
    const [a, b] = [left, right].map((targets) => ({
      weight: step("a side's weight in a split's cost", targets.length / rows.length),
      impurity: step("a side's impurity", criterion.impurity(targets)),
    }));
    const terms = each("the two sides in a split's cost", [a.weight * a.impurity, b.weight * b.impurity]);
    const cost = step("a split's cost", sum(terms));
    const { feature, test, value } = cut;
    if (!isBrief)
      say`  feature ${feature} ${test} ${value} parts ${left} from ${right}: ${a.weight} · ${a.impurity} + ${b.weight} · ${b.impurity} = ${cost}`;
    return [{ ...cut, sides, cost }];
  });
  const compared = each("the splits whose costs are compared", splits);
  const least = compared.reduce((lowest, { cost }) => Math.min(lowest, cost), Number.POSITIVE_INFINITY);
  const tied = compared.filter(({ cost }) => cost <= least + ROUNDING * Math.abs(least));
  const best = sheet.either("tied splits", tied);
  const tie = tied.length > 1 ? " (another ties, and is as right)" : "";
  if (best)
    say`  the best split of rows ${rows} is feature ${best.feature} ${best.test} ${best.value}, at cost ${best.cost}${tie}`;
  return best;
}

export function sayCost({ formula }: Criterion<never, unknown>, { say }: Sheet<unknown>): void {
  say`${formula}`;
  say`a split's cost = Σ over its two sides of (share of the rows · impurity)`;
}

/** The tree's answer to each query. */
export function workTree<Target, Value>(
  growth: Growth<Target, Value>,
  queries: Matrix,
  sheet: Sheet<unknown>,
): Value[] {
  const { x, y, criterion, maxDepth, sample = indices(x.length), isBrief } = growth;
  const { say, step, each } = sheet;
  const answers: Value[] = [];
  const limit = maxDepth === undefined ? Number.POSITIVE_INFINITY : step("the depth limit", maxDepth);

  function grow(rows: Vector, asked: Vector, depth: number): void {
    const targets = rows.map((i) => y[i]);
    const isPure = step("the test that a node is pure", new Set(targets).size === 1);
    const isDeepest = step("the test that a node is at the depth limit", depth >= limit);
    const isTooSmall = rows.length < step("the least size of a node that may be split", 2);
    if (!isBrief) say`depth ${depth}: rows ${rows}${isDeepest ? ", at the depth limit" : ""}`;
    const split = isPure || isDeepest || isTooSmall ? undefined : bestSplit(growth, rows, sheet);
    if (!split) {
      const value = criterion.leaf(targets);
      for (const i of asked) answers[i] = value;
      return;
    }
    const turns = Map.groupBy(asked, (i) => {
      const [query, byMidpoint] = [queries[i], goesLeft(split, queries[i])];
      const isLeft = isInGap(split, x, query) ? sheet.either("threshold", [byMidpoint, false, true]) : byMidpoint;
      const isAtEdge =
        split.sides[0].every((row) => x[row][split.feature] <= query[split.feature]) &&
        isLeft &&
        !isInGap(split, x, query);
      const edged = isAtEdge
        ? step("the test that sends a query left when it equals the greatest value on the left", true)
        : isLeft;
      return step("the test that sends a query left", edged);
    });
    for (const [side, isLeft] of [true, false].entries()) {
      const going = turns.get(isLeft);
      if (!going) continue;
      for (const i of going) {
        const freedom = isInGap(split, x, queries[i])
          ? " (another threshold in this gap may send it the other way)"
          : "";
        if (freedom || !isBrief) say`  query ${queries[i]} goes ${isLeft ? "left" : "right"}${freedom}`;
      }
      const rise = step(`the rise in depth on the ${isLeft ? "left" : "right"} branch`, 1);
      grow(split.sides[side], going, depth + step("the rise in depth from a node to its child", rise));
    }
  }

  grow(each("the training rows", sample), indices(queries.length), 0);
  return answers;
}

/** Whether the query lies between the two sides' values, where the place of the threshold is free. */
function isInGap({ feature, test, sides: [left, right] }: Split, x: Matrix, query: Vector): boolean {
  const value = query[feature];
  return test === "≤" && left.every((i) => x[i][feature] < value) && right.every((i) => x[i][feature] > value);
}
