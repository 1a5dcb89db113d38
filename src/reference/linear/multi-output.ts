/** Least squares with several outputs. The loss is a sum over them, so each is a fit of its own. See spec/multi-output.md. */
import type contracts from "../../contract/linear/multi-output.js";
import type { Matrix } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkList, checkMatrix } from "../math/arguments.js";
import { transpose } from "../math/vectors.js";
import { fitEachTarget, type LeastSquaresOptions, type LinearModel, predictLinear } from "./least-squares.js";

/** `y` has one list of targets a row. The result has one model an output. */
export function fitMultiOutput(x: Matrix, y: Matrix, options?: LeastSquaresOptions): LinearModel[] {
  checkMatrix("y", y);
  return fitEachTarget(x, transpose(y), options);
}

export function predictMultiOutput(models: readonly LinearModel[], queries: Matrix): number[][] {
  checkList("models", models);
  return transpose(models.map((model) => predictLinear(model, queries)));
}

export default {
  "leastSquares.multiOutput": {
    run({ x, y, queries, intercept }) {
      const models = fitMultiOutput(x, y, { intercept });
      return {
        predictions: predictMultiOutput(models, queries),
        weights: models.map(({ weights }) => weights),
        bias: models.map(({ bias }) => bias),
      };
    },
  },
} satisfies OperationsFor<typeof contracts>;
