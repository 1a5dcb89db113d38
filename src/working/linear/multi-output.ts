/** Least squares with several outputs, worked as one fit for each column of y. */
import type { LeastSquaresInput, LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type contracts from "../../contract/linear/multi-output.js";
import type { MultiOutputInput, MultiOutputOutput } from "../../contract/linear/multi-output.js";
import type { WorkingsFor } from "../../core/working.js";
import { column, transpose } from "../../reference/math/vectors.js";
import { fitLine, lineStages } from "./line-fit.js";

function linesOf(input: MultiOutputInput, output: MultiOutputOutput): [LeastSquaresInput, LeastSquaresOutput][] {
  return transpose(input.y).map((y, k) => [
    { ...input, y },
    { predictions: column(output.predictions, k), weights: output.weights?.[k], bias: output.bias?.[k] },
  ]);
}

export default {
  "leastSquares.multiOutput": {
    work(input, sheet) {
      const lines = sheet.each("the outputs", linesOf(input, sheet.rightAnswer()));
      const fits = lines.map(([line, right], k) => {
        sheet.say`output ${k} is a fit of its own, to y = ${line.y}`;
        return fitLine(line, right as Required<LeastSquaresOutput>, sheet);
      });
      return {
        predictions: transpose(fits.map(({ predictions }) => predictions)),
        weights: fits.map(({ weights }) => weights),
        bias: fits.map(({ bias }) => bias),
      };
    },
    stages: lineStages(linesOf),
  },
} satisfies WorkingsFor<typeof contracts>;
