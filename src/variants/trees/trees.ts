import type contracts from "../../contract/trees/trees.js";
import type { Variant, VariantsFor } from "../../core/check.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import {
  giniOf,
  onePassSquaredError,
  type Predictions,
  squaredErrorOf,
  type TreeInput,
  valuesAt,
} from "../../faults/trees/tree-changes.js";
import { regressBy } from "../../faults/trees/trees.js";
import { indices, sum } from "../../reference/math/vectors.js";
import { classCriterion } from "../../reference/trees/impurity.js";
import reference from "../../reference/trees/trees.js";

interface Habits {
  /** Where in a gap, from 0 to 1, the threshold of a node with this many rows goes. */
  along(rows: number): number;
  /** Which of the tied splits to take. */
  choose(tied: number, rows: number): number;
  readonly stopsAtZeroGain: boolean;
}

const HABITS: Readonly<Record<string, Habits>> = {
  "thresholds on the lower value, last best split": {
    along: () => 0,
    choose: (tied) => tied - 1,
    stopsAtZeroGain: false,
  },
  "thresholds on the upper value, stops at zero gain": { along: () => 1, choose: () => 0, stopsAtZeroGain: true },
  "thresholds and ties vary by node": {
    along: (rows) => (rows % 5) / 4,
    choose: (tied, rows) => (rows * 7) % tied,
    stopsAtZeroGain: true,
  },
};

/** The textbook's recursion, which tries every split from scratch. */
function textbook<Value>(cost: (side: Value[]) => number, leaf: (targets: Value[]) => Value, habits: Habits) {
  function grow(x: Matrix, y: Value[], levels: number): (query: Vector) => Value {
    const prediction = leaf(y);
    if (levels === 0 || new Set(y).size === 1) return () => prediction;
    const splits = x[0].flatMap((_, feature) => {
      const values = [...new Set(x.map((row) => row[feature]))].sort((a, b) => a - b);
      return values.slice(1).map((high, i) => {
        const sides = [true, false].map((isLeft) =>
          indices(x.length).filter((row) => x[row][feature] < high === isLeft),
        );
        return { feature, low: values[i], high, sides, left: sum(sides.map((rows) => cost(valuesAt(y, rows)))) };
      });
    });
    const least = Math.min(...splits.map(({ left }) => left));
    if (splits.length === 0 || (habits.stopsAtZeroGain && least >= cost(y) * (1 - 1e-12))) return () => prediction;
    const tied = splits.filter(({ left }) => left <= least * (1 + 1e-12));
    const { feature, low, high, sides } = tied[habits.choose(tied.length, x.length)];
    const threshold = low + habits.along(x.length) * (high - low);
    const [left, right] = sides.map((rows) => grow(valuesAt(x, rows), valuesAt(y, rows), levels - 1));
    return (query) => (query[feature] <= low || query[feature] < threshold ? left : right)(query);
  }
  return ({ x, y, queries, maxDepth = Number.POSITIVE_INFINITY }: TreeInput<Value>): Predictions<Value> => ({
    predictions: queries.map(grow(x, [...y], maxDepth)),
  });
}

function textbookVariants<Value>(
  cost: (side: Value[]) => number,
  leaf: (targets: Value[]) => Value,
): Variant<TreeInput<Value>, Predictions<Value>>[] {
  return Object.entries(HABITS).map(([name, habits]) => ({
    name,
    declaration: { accepts: ["maxDepth"] },
    run: textbook(cost, leaf, habits),
  }));
}

/** Of the commonest labels, the one that comes first among the rows. */
function firstCommonest(labels: Label[]): Label {
  const firsts = labels.map((label) => labels.indexOf(label));
  return labels[classCriterion(firsts).leaf(indices(labels.length))];
}

const { run: classify } = reference["tree.classify"];
const roundedError = (side: Vector): number => Math.fround(squaredErrorOf(side));

export default {
  "tree.classify": [
    ...textbookVariants<Label>((side) => side.length * giniOf(side), firstCommonest),
    {
      name: "float32, class numbers, no options",
      declaration: { precision: "float32", labels: "indices", accepts: [] },
      run: classify,
    },
  ],
  "tree.regress": [
    ...textbookVariants<number>(squaredErrorOf, (targets) => sum(targets) / targets.length),
    { name: "one-pass squared error", tiers: ["core", "edge"], run: regressBy(onePassSquaredError) },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: (input) => inFloat32(regressBy(roundedError)(input)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
