import type { LeastSquaresInput, LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type contracts from "../../contract/linear/multi-output.js";
import type { MultiOutputInput, MultiOutputOutput } from "../../contract/linear/multi-output.js";
import type { FaultsFor } from "../../core/check.js";
import reference from "../../reference/linear/multi-output.js";
import { mean, transpose } from "../../reference/math/vectors.js";
import { undeclaredFloat32 } from "../generic/changes.js";
import { byClosedForm, withRelativeCutOff } from "./least-squares.js";

const { run: fit } = reference["leastSquares.multiOutput"];

/** Fits the outputs one at a time. */
export function outputByOutput(
  fitOne: (input: LeastSquaresInput) => LeastSquaresOutput,
): (input: MultiOutputInput) => MultiOutputOutput {
  return (input) => ({ predictions: transpose(transpose(input.y).map((y) => fitOne({ ...input, y }).predictions)) });
}

export default {
  "leastSquares.multiOutput": [
    {
      name: "first-output-for-all",
      mistake: "every output is fitted to the first output's targets",
      cure: "Solve for each column of Y.",
      run: (input) => fit({ ...input, y: input.y.map((row) => row.map(() => row[0])) }),
    },
    {
      name: "shared-bias",
      mistake: "one bias is shared by all outputs",
      cure: "Centre each output by its own mean.",
      run(input) {
        const { predictions, weights, bias } = fit(input);
        const shared = mean(bias);
        return { predictions: predictions.map((row) => row.map((value, k) => value - bias[k] + shared)), weights };
      },
    },
    {
      name: "transposed-weights",
      mistake: "weights are listed by feature, not by output",
      cure: "Give one list of weights for each output.",
      run(input) {
        const output = fit(input);
        return { ...output, weights: transpose(output.weights) };
      },
    },
    {
      name: "no-intercept",
      mistake: "no intercept is fitted",
      cure: "Add a column of ones to x.",
      run: (input) => fit({ ...input, intercept: false }),
    },
    {
      name: "needs-full-rank",
      fails: "error",
      mistake: "XᵀX is inverted, which fails when columns depend on each other or have a large offset",
      cure: "Centre and scale the columns, and solve with a pivoted QR or an SVD.",
      run: outputByOutput(byClosedForm),
    },
    {
      name: "relative-cut-off",
      mistake: "a column is dropped when its spread is far smaller than another's",
      cure: "Scale each column to length 1 before deciding the rank.",
      run: outputByOutput(withRelativeCutOff),
    },
    undeclaredFloat32(fit),
  ],
} satisfies FaultsFor<typeof contracts>;
