import type contracts from "../../contract/preprocessing/scaling.js";
import type { ScaleInput, ScaleOutput } from "../../contract/preprocessing/scaling.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { dot, sum, transpose } from "../../reference/math/vectors.js";
import reference, { type ColumnScale, leastAndRange, meanAndDeviation } from "../../reference/preprocessing/scaling.js";
import { atSizes, EPSILONS, mapNumbers, undeclaredFloat32 } from "../generic/changes.js";
import { firstBatchOfQueries, staleField } from "../generic/requests.js";

const { run: scale } = reference["scale.fit"];

/** Scaling in which each column's shift or spread is found otherwise: under one method, if that is named. */
export function withScale(
  change: (right: ColumnScale, values: Vector) => Partial<ColumnScale>,
  only?: ScaleInput["method"],
) {
  return ({ x, method, queries }: ScaleInput): ScaleOutput => {
    const scales = transpose(x).map((values) => {
      const right = method === "standard" ? meanAndDeviation(values) : leastAndRange(values);
      return method === (only ?? method) ? { ...right, ...change(right, values) } : right;
    });
    return { scaled: queries.map((query) => scales.map(({ shift, spread }, j) => (query[j] - shift) / (spread || 1))) };
  };
}

export const onePass = withScale(
  ({ shift }, values) => ({ spread: Math.sqrt(Math.max(0, dot(values, values) / values.length - shift * shift)) }),
  "standard",
);

/** Scaling in which the values of a constant column are changed afterwards. */
function withConstant(change: (shifted: number, constant: number) => number) {
  return (input: ScaleInput): ScaleOutput => {
    const isConstant = transpose(input.x).map((values) => new Set(values).size === 1);
    const changed = (value: number, j: number): number => (isConstant[j] ? change(value, input.x[0][j]) : value);
    return { scaled: scale(input).scaled.map((row) => row.map(changed)) };
  };
}

export default {
  "scale.fit": [
    {
      name: "refits-on-queries",
      mistake: "the shift and the divisor are taken from the queries",
      cure: "Learn both from the training rows, and keep them.",
      run: (input) => scale({ ...input, x: input.queries }),
    },
    {
      name: "fits-on-all-rows",
      mistake: "the shift and the divisor are taken from the training rows and the queries together",
      cure: "Learn both from the training rows alone, so that nothing leaks from the test rows.",
      run: (input) => scale({ ...input, x: [...input.x, ...input.queries] }),
    },
    {
      name: "whole-table",
      mistake: "one shift and one divisor are found for the whole table",
      cure: "Find them for each column.",
      run: (input) => scale({ ...input, x: input.x.flat().map((value) => input.x[0].map(() => value)) }),
    },
    {
      name: "divides-by-variance",
      mistake: "values are divided by the variance",
      cure: "Divide by its square root.",
      run: withScale(({ spread }) => ({ spread: spread * spread }), "standard"),
    },
    {
      name: "divides-by-greatest",
      mistake: "values are divided by the column's greatest value",
      cure: "Divide by the greatest less the least.",
      run: withScale(({ shift, spread }) => ({ spread: shift + spread }), "minMax"),
    },
    {
      name: "greatest-from-zero",
      mistake: "the search for a column's greatest value starts from 0",
      cure: "Start from the first value, since all may be negative.",
      run: withScale(({ shift, spread }) => ({ spread: Math.max(0, shift + spread) - shift }), "minMax"),
    },
    {
      name: "clips",
      mistake: "min-max values are clipped to the range from 0 to 1",
      cure: "Let a query outside the training range fall outside 0 to 1.",
      run: (input) =>
        mapNumbers(scale(input), (value) => (input.method === "minMax" ? Math.max(0, Math.min(1, value)) : value)),
    },
    {
      name: "divides-by-zero",
      mistake: "a constant column is divided by its spread of 0",
      cure: "Divide such a column by 1.",
      run: withConstant((shifted) => shifted / 0),
    },
    {
      name: "constant-not-shifted",
      mistake: "a constant column is not shifted",
      cure: "Replace only its divisor, and keep its shift.",
      run: withConstant((shifted, constant) => shifted + constant),
    },
    {
      name: "constant-to-zero",
      mistake: "every query gets 0 in a column that was constant in training",
      cure: "Subtract the constant, so that a query that differs from it still shows.",
      run: withConstant(() => 0),
    },
    {
      name: "rounded-mean",
      mistake: "a constant column gets a tiny spread from its rounded mean, and is divided by that",
      cure: "Call a column constant when its least and greatest values are equal.",
      run: withScale(({ shift, spread }, values) => {
        const rounded = sum(values) / values.length;
        return { shift: rounded, spread: spread || Math.abs(rounded - shift) };
      }, "standard"),
    },
    {
      name: "epsilon",
      mistake: "a small number is added to every divisor",
      cure: "Treat a constant column as its own case, and leave the others alone.",
      ...atSizes(EPSILONS, (size) => withScale(({ spread }) => ({ spread: spread + size }))),
    },
    {
      name: "small-spread-as-none",
      mistake: "a column whose spread is below a fixed threshold is taken as constant",
      cure: "Compare the least and greatest values, since a column may be in tiny units.",
      ...atSizes([1e-15, 1e-12, 1e-8], (size) => withScale(({ spread }) => ({ spread: spread < size ? 0 : spread }))),
    },
    {
      name: "one-pass",
      mistake: "the variance is the mean square less the squared mean, which cancels on large values",
      cure: "Subtract the mean from each value before squaring.",
      run: onePass,
    },
    staleField(scale, "x"),
    firstBatchOfQueries(scale),
    undeclaredFloat32(scale),
  ],
} satisfies FaultsFor<typeof contracts>;
