import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { RegressionMetricsInput } from "../../contract/evaluation/regression-metrics.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import {
  metricsOfSums,
  type RegressionMetrics,
  type RegressionSums,
  regressionMetrics,
  regressionSums,
} from "../../reference/evaluation/regression-metrics.js";
import { dot, mean, subtract, sum } from "../../reference/math/vectors.js";
import { undeclaredFloat32 } from "../generic/changes.js";

type Run = (input: RegressionMetricsInput) => RegressionMetrics;

export function withSums(
  change: (sums: RegressionSums, input: RegressionMetricsInput) => Partial<RegressionSums>,
): Run {
  return (input) => {
    const sums = regressionSums(input.actual, input.predicted);
    return metricsOfSums({ ...sums, ...change(sums, input) });
  };
}

function withMetrics(
  change: (metrics: RegressionMetrics, input: RegressionMetricsInput) => Partial<RegressionMetrics>,
): Run {
  return (input) => {
    const metrics = regressionMetrics(input.actual, input.predicted);
    return { ...metrics, ...change(metrics, input) };
  };
}

/** The three sums about the means, each found by `centred`. */
export function withCentring(centred: (a: Vector, b: Vector) => number): Run {
  return withSums((_, { actual, predicted }) => ({
    sst: centred(actual, actual),
    predictedSquares: centred(predicted, predicted),
    products: centred(actual, predicted),
  }));
}

export const onePass: Run = withCentring((a, b) => dot(a, b) - (sum(a) * sum(b)) / a.length);

export default {
  "metrics.regression": [
    {
      name: "one-pass",
      mistake: "sums of squares are found as Σy² − (Σy)²/m, which cancels on large values",
      cure: "Subtract the mean from each value before squaring.",
      run: onePass,
    },
    {
      name: "uncentred",
      mistake: "the means are not subtracted for R² and the correlation",
      cure: "Measure each list from its own mean.",
      run: withCentring(dot),
    },
    {
      name: "swapped-lists",
      mistake: "R² divides by the spread of the predictions",
      cure: "Take SST from the actual targets.",
      run: ({ actual, predicted }) => regressionMetrics(predicted, actual),
    },
    {
      name: "squared-correlation",
      mistake: "R² is the square of the correlation",
      cure: "Use 1 − SSE / SST. The two agree for a least-squares fit with an intercept, on its training rows.",
      run: withMetrics(({ correlation }) => ({ r2: correlation * correlation })),
    },
    {
      name: "clamped-r2",
      mistake: "a negative R² is raised to 0",
      cure: "Let it be negative: predictions can be worse than the mean.",
      run: withMetrics(({ r2 }) => ({ r2: Math.max(0, r2) })),
    },
    {
      name: "unsigned-correlation",
      mistake: "the correlation has lost its sign",
      cure: "Give it the sign of the covariance.",
      run: withMetrics(({ correlation }) => ({ correlation: Math.abs(correlation) })),
    },
    {
      name: "mixed-denominators",
      mistake: "the covariance is divided by m, and the variances by m − 1",
      cure: "Use the same divisor in all three, or none.",
      run: withSums(({ products, rows }) => ({ products: (products * (rows - 1)) / rows })),
    },
    {
      name: "sample-mean",
      mistake: "the mean errors are divided by m − 1",
      cure: "Divide by the number of rows.",
      run: withSums(({ rows }) => ({ rows: rows - 1 })),
    },
    {
      name: "halved-error",
      mistake: "the mean squared error is halved",
      cure: "Leave out the ½, which belongs only to some training losses.",
      run: withMetrics(({ meanSquaredError }) => ({ meanSquaredError: meanSquaredError / 2 })),
    },
    {
      name: "residuals-cancel",
      mistake: "the absolute value is taken after the mean",
      cure: "Take each residual's size first.",
      run: withMetrics((_, { actual, predicted }) => ({
        meanAbsoluteError: Math.abs(mean(subtract(predicted, actual))),
      })),
    },
    {
      name: "epsilon",
      mistake: "1e-12 is added to SST to avoid dividing by zero",
      cure: "Treat constant targets as their own case.",
      run: withSums(({ sst }) => ({ sst: sst + 1e-12 })),
    },
    undeclaredFloat32(withSums(() => ({}))),
  ],
} satisfies FaultsFor<typeof contracts>;
