/** Judges each output as a least-squares fit of its own. */
import type { LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type contracts from "../../contract/linear/multi-output.js";
import type { MultiOutputInput, MultiOutputOutput } from "../../contract/linear/multi-output.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Matrix } from "../../core/fields.js";
import { allOf } from "../../core/verdict.js";
import { expectLinear, judgeLinear, linearObjective, solveLinear } from "./least-squares.js";

function targetsOf({ y }: MultiOutputInput): Matrix {
  return y[0].map((_, output) => y.map((row) => row[output]));
}

function partOf({ predictions, weights, bias }: MultiOutputOutput, output: number): LeastSquaresOutput {
  return { predictions: predictions.map((row) => row[output]), weights: weights?.[output], bias: bias?.[output] };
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
    judge: (input, answer, profile) =>
      allOf(
        targetsOf(input).map((y, output) => {
          const verdict = judgeLinear(input, y, partOf(answer, output), profile);
          return verdict.status === "fail"
            ? { ...verdict, message: `for output ${output}, ${verdict.message}` }
            : verdict;
        }),
      ),
    objective(input, answer, profile) {
      const parts = targetsOf(input).map((y, output) => linearObjective(input, y, partOf(answer, output), profile));
      if (!parts.every((part) => part !== undefined)) return undefined;
      const total = (of: "value" | "least" | "start"): number => parts.reduce((sum, part) => sum + part[of], 0);
      return { name: parts[0].name, value: total("value"), least: total("least"), start: total("start") };
    },
  },
} satisfies OraclesFor<typeof contracts>;
