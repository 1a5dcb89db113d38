/** Judges each output as a least-squares fit of its own. */
import type contracts from "../../contract/linear/multi-output.js";
import type { MultiOutputInput } from "../../contract/linear/multi-output.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Matrix } from "../../core/fields.js";
import { allOf } from "../../core/verdict.js";
import { expectLinear, judgeLinear, solveLinear } from "./least-squares.js";

function targetsOf({ y }: MultiOutputInput): Matrix {
  return y[0].map((_, output) => y.map((row) => row[output]));
}

/** Where one output's comparison points in the whole answer, whose predictions run by query first. */
function relocated(comparison: Comparison, output: number): Comparison[] {
  const [field, ...rest] = comparison.path;
  if (field !== "predictions") return [{ ...comparison, path: [field, output] }];
  if (comparison.compare !== "near" || rest.length > 0) return [{ ...comparison, path: [field, ...rest, output] }];
  const [values, exacts, tolerances] = [
    [comparison.value].flat(),
    [comparison.exact].flat(),
    [comparison.tolerance].flat(),
  ];
  return values.map((value, i) => ({
    compare: "near",
    path: [field, i, output],
    value,
    exact: exacts[i],
    tolerance: tolerances[i],
  }));
}

export default {
  "leastSquares.multiOutput": {
    solve(input) {
      const fits = targetsOf(input).map((y) => solveLinear(input, y));
      return {
        predictions: input.queries.map((_, i) => fits.map(({ predictions }) => predictions[i])),
        weights: fits.map(({ weights }) => weights),
        bias: fits.map(({ bias }) => bias),
      };
    },
    expect: (input, profile) =>
      targetsOf(input).flatMap((y, output) => expectLinear(input, y, profile).flatMap((one) => relocated(one, output))),
    judge: (input, { predictions, weights, bias }, profile) =>
      allOf(
        targetsOf(input).map((y, output) => {
          const part = {
            predictions: predictions.map((row) => row[output]),
            weights: weights?.[output],
            bias: bias?.[output],
          };
          const verdict = judgeLinear(input, y, part, profile);
          return verdict.status === "fail"
            ? { ...verdict, message: `for output ${output}, ${verdict.message}` }
            : verdict;
        }),
      ),
  },
} satisfies OraclesFor<typeof contracts>;
