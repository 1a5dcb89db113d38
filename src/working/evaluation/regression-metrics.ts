/** Regression metrics, worked: the residuals, the deviations from the means, and the sums of their squares. */
import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { RegressionMetricsInput, RegressionMetricsOutput } from "../../contract/evaluation/regression-metrics.js";
import type { Vector } from "../../core/fields.js";
import type { WorkingsFor } from "../../core/working.js";
import { regressionSums } from "../../reference/evaluation/regression-metrics.js";
import { dot, largestSize, mean, subtract, sum } from "../../reference/math/vectors.js";
import { agrees, tidySum } from "../agreement.js";
import { comparedLists, type Pen } from "./pairs.js";

function work(input: RegressionMetricsInput, pen: Pen): RegressionMetricsOutput {
  const { say, step } = pen;
  const [actual, predicted] = comparedLists(input, pen);
  const rows = step("the divisor of each mean error", input.actual.length);
  const residuals = step("the residual (predicted − actual)", subtract(predicted, actual));
  say`residuals = predicted − actual = ${residuals}`;
  step("the residual (actual − predicted)", subtract(actual, predicted));
  const sizes = step("the absolute value of a residual", residuals.map(Math.abs));
  const meanAbsoluteError = step(
    "the mean absolute error",
    sum(sizes) / step("the divisor of the mean absolute error", rows),
  );
  say`mean absolute error = Σ ${sizes} / ${rows} = ${meanAbsoluteError}`;
  const squares = step(
    "the square of a residual",
    residuals.map((residual) => residual * residual),
  );
  const sse = step("the sum of squared residuals (SSE)", sum(squares));
  const meanSquaredError = step("the mean squared error", sse / step("the divisor of the mean squared error", rows));
  say`SSE = Σ ${squares} = ${sse}, so mean squared error = ${sse} / ${rows} = ${meanSquaredError}`;
  step("√SSE divided by the number of rows", Math.sqrt(sse) / rows);
  const rootMeanSquaredError = step("the root mean squared error", Math.sqrt(meanSquaredError));
  say`root mean squared error = √(${meanSquaredError}) = ${rootMeanSquaredError}`;

  function deviations(name: string, values: Vector): Vector {
    const center = step(`the mean of the ${name} values`, mean(values));
    const found = values.map((value) => value - center);
    say`${name} − its mean of ${center} = ${found}`;
    return found;
  }
  const [p, a] = [deviations("predicted", predicted), deviations("actual", actual)];
  const spread = step("the predictions' sum of squared deviations", dot(p, p));
  const sst = step("the actual values' sum of squared deviations (SST)", dot(a, a));
  say`the squares of these deviations sum to SSP = ${spread} for predicted, and SST = ${sst} for actual`;
  const products = step("the sum of products of deviations", tidySum(a.map((value, i) => value * p[i])));
  const root = step("the denominator of the correlation", Math.sqrt(sst) * Math.sqrt(spread));
  const correlation = step("the correlation", root === 0 ? 0 : products / root);
  if (root === 0) say`the correlation divides by 0, so any value is accepted`;
  else say`correlation = Σ products of deviations / √(SSP · SST) = ${products} / ${root} = ${correlation}`;
  step("the square of the correlation", correlation * correlation);
  const unexplained = step("SSE / SST", step("the SSE in R²", sse) / step("the SST in R²", sst));
  const r2 = step("R²", sst === 0 ? 0 : 1 - unexplained);
  if (sst === 0) say`R² = 1 − SSE / SST divides by 0, so any value is accepted`;
  else say`R² = 1 − SSE / SST = 1 − ${sse} / ${sst} = ${r2}`;
  return { meanAbsoluteError, meanSquaredError, rootMeanSquaredError, r2, correlation };
}

export default {
  "metrics.regression": {
    work,
    stages: [
      {
        right: "the root mean squared error is the root of the returned mean squared error",
        wrong: "the root mean squared error is not the root of the returned mean squared error",
        holds(_, { meanSquaredError = Number.NaN, rootMeanSquaredError }) {
          const root = Math.sqrt(meanSquaredError);
          return agrees(rootMeanSquaredError, root, 1e-3 * root);
        },
      },
      {
        right: "R² follows from the returned mean squared error",
        wrong: "R² does not follow from the returned mean squared error",
        holds({ actual, predicted }, { meanSquaredError = Number.NaN, r2 }, { precision, conventions }) {
          const variance = regressionSums(actual, predicted).sst / actual.length;
          // The variance of values with a large offset may have lost this share of itself to rounding.
          const blur =
            (3 * (actual.length + 4) * (precision === "float32" ? 2 ** -24 : 2 ** -53) * largestSize(actual) ** 2) /
            variance;
          const unexplained = meanSquaredError / variance;
          const isSharp = blur + Number(conventions.epsilon ?? 0) / variance < 1e-3;
          return isSharp ? agrees(r2, 1 - unexplained, 3e-3 * Math.max(1, unexplained)) : undefined;
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
