/** The faults that classification and regression trees share. */

import type { Fault } from "../../core/check.js";
import type { Matrix } from "../../core/fields.js";
import type { Criterion } from "../../reference/trees/impurity.js";
import { inFloat32, mapNumbers } from "../generic/changes.js";
import { firstBatchOfQueries, staleField } from "../generic/requests.js";
import { grownBy, type Predictions, type TreeInput, withAdjustedGain, withStop } from "./tree-changes.js";

/** Each value moved down to the nearest of at most `bins` values of its column. */
function binned(x: Matrix, bins: number): Matrix {
  const levels = x[0].map((_, j) => {
    const distinct = [...new Set(x.map((row) => row[j]))].sort((a, b) => a - b);
    return distinct.filter((_, i) => i % Math.ceil(distinct.length / bins) === 0);
  });
  return x.map((row) => row.map((value, j) => levels[j].findLast((level) => level <= value) as number));
}

export function growthFaults<Value, Input extends TreeInput<Value>>(
  criterionOf: (input: Input) => Criterion<Value>,
): Fault<Input, Predictions<Value>>[] {
  const fit = (input: Input): Predictions<Value> => grownBy(input, criterionOf(input));
  return [
    {
      name: "extra-level",
      mistake: "the tree grows one level past maxDepth",
      cure: "Count the root as depth 0, and make a leaf of a node whose depth equals maxDepth.",
      run: (input) => fit({ ...input, maxDepth: input.maxDepth && input.maxDepth + 1 }),
    },
    {
      name: "missing-level",
      mistake: "the tree stops one level short of maxDepth",
      cure: "Count splits, not nodes: a depth of 1 is a stump.",
      run: (input) => fit({ ...input, maxDepth: input.maxDepth && input.maxDepth - 1 }),
    },
    {
      name: "hidden-depth-limit",
      mistake: "depth is limited to 100 when no limit is asked for",
      cure: "Without maxDepth, grow until each leaf is pure or cannot be split.",
      run: (input) => fit({ ...input, maxDepth: input.maxDepth ?? 100 }),
    },
    {
      name: "small-nodes-unsplit",
      mistake: "nodes of three rows or fewer are never split",
      cure: "Split any impure node of two rows or more.",
      run: (input) =>
        grownBy(
          input,
          withStop(criterionOf(input), input.x, (rows) => rows.length <= 3),
        ),
    },
    {
      name: "least-gain",
      mistake: "a split must gain at least 0.01 a row",
      cure: "Stop only where the gain is zero: any fixed threshold depends on the data's size and units.",
      run: (input) =>
        grownBy(
          input,
          withStop(criterionOf(input), input.x, (rows, gain) => gain() < 0.01 * rows.length),
        ),
    },
    {
      name: "faint-gain-ignored",
      mistake: "a gain below 0.0001 a row is taken for none",
      cure: "Stop only where the gain is zero: any fixed threshold depends on the data's size and units.",
      run: (input) =>
        grownBy(
          input,
          withStop(criterionOf(input), input.x, (rows, gain) => gain() < 1e-4 * rows.length),
        ),
    },
    staleField(fit, "maxDepth"),
    firstBatchOfQueries(fit),
    {
      name: "last-threshold-skipped",
      mistake: "the split that leaves one row on the right is never scored",
      cure: "Score every gap between neighbouring distinct values, the last one included.",
      run: (input) =>
        grownBy(
          input,
          withAdjustedGain(criterionOf(input), (gain, _, right) => (right === 1 ? -1 : gain)),
        ),
    },
    {
      name: "favours-even-splits",
      mistake: "uneven splits are scored a little lower than they deserve",
      cure: "Compare splits by their gain alone, with no smoothing of the sides' sizes.",
      run: (input) =>
        grownBy(
          input,
          withAdjustedGain(criterionOf(input), (gain, left, right) => gain * (1 - 0.1 / Math.min(left, right))),
        ),
    },
    {
      name: "last-feature-skipped",
      mistake: "the last feature is used only where no other can split",
      cure: "Score the splits of every feature at every node.",
      run: (input) =>
        fit({ ...input, chooseFeatures: (varying: number[]) => varying.slice(0, Math.max(1, varying.length - 1)) }),
    },
    {
      name: "first-eight-features",
      mistake: "only the first eight features are tried",
      cure: "Score the splits of every feature at every node.",
      run: (input) =>
        fit({ ...input, chooseFeatures: (varying: number[]) => varying.filter((feature) => feature < 8) }),
    },
    {
      name: "binned-features",
      mistake: "each feature is reduced to 256 bins",
      cure: "Score every gap between neighbouring distinct values.",
      run: (input) => fit({ ...input, x: binned(input.x, 256) }),
    },
    {
      name: "repeated-rows-dropped",
      mistake: "rows with equal features are counted once",
      cure: "Keep every row: repeats carry weight, and may disagree.",
      run(input) {
        const kept = [...new Map(input.x.map((row, i) => [String(row), i])).values()];
        return fit({ ...input, x: kept.map((i) => input.x[i]), y: kept.map((i) => input.y[i]) });
      },
    },
    {
      name: "ordered-categories",
      mistake: "category codes are split by order",
      cure: "Test a column that `categorical` lists for equality with one code.",
      run: (input) => fit({ ...input, categorical: [] }),
    },
    {
      name: "float32-features",
      mistake: "features are rounded to float32, which merges close values",
      cure: 'Keep features and thresholds in float64, or declare "precision": "float32".',
      run: (input) => fit({ ...input, x: inFloat32(input.x), queries: inFloat32(input.queries) }),
    },
    {
      name: "close-values-merged",
      mistake: "feature values within 1e-7 of each other count as equal",
      cure: "Compare feature values exactly.",
      run: (input) =>
        fit({
          ...input,
          x: mapNumbers(input.x, (value) => (Math.abs(value) < 1 ? Math.round(value * 2 ** 23) / 2 ** 23 : value)),
        }),
    },
  ];
}
