import type { RegressionMetricsInput } from "../../../contract/evaluation/regression-metrics.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

const bindings: Binding[] = [
  binding<typeof import("ml-regression-simple-linear")>(
    "ml-regression-simple-linear",
    ({ SimpleLinearRegression }) => ({
      "metrics.regression": {
        run({ actual, predicted }: Writable<RegressionMetricsInput>) {
          // Only a model can be scored, and the line y = x predicts whatever it is given.
          const identity = new SimpleLinearRegression([0, 1], [0, 1]);
          // Its `r2` is the squared correlation, which is another metric than ours.
          const { r, rmsd } = identity.score(predicted, actual);
          return { correlation: r, rootMeanSquaredError: rmsd };
        },
      },
    }),
  ),
];

export default bindings;
