/** Judges regression metrics, from exact sums of squares and products. spec/regression-metrics.md derives the tolerances. */
import type contracts from "../../contract/evaluation/regression-metrics.js";
import type { RegressionMetricsInput, RegressionMetricsOutput } from "../../contract/evaluation/regression-metrics.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { exactSum, Rational } from "../exact/rational.js";
import { integerDot, scaledTable } from "../exact/scaled.js";
import { wholeRoot } from "../exact/whole-root.js";
import { near } from "../judging/expectations.js";
import { largestSize, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

/** Where rounding alone may change a variance by more than this share, what is divided by it is not judged. */
const MOST_BLUR = 0.01;

const ROOT_BITS = 160n;

/** Exact where the root is a fraction, and otherwise to 48 digits. Integers are faster than decimal.js. */
function rootOf({ numerator, denominator }: Rational): Rational {
  return new Rational(wholeRoot((numerator * denominator) << (2n * ROOT_BITS)), denominator << ROOT_BITS);
}

function truthOf({ actual, predicted }: RegressionMetricsInput) {
  const { integers, scale } = scaledTable([actual, predicted]);
  const [y, guesses] = integers;
  const rows = BigInt(y.length);
  const total = (values: bigint[]): bigint => values.reduce((sum, value) => sum + value);
  const covariance = (a: bigint[], b: bigint[]): Rational =>
    new Rational(rows * integerDot(a, b) - total(a) * total(b), (rows * scale) ** 2n);
  const residuals = guesses.map((guess, i) => guess - y[i]);
  const meanSquaredError = new Rational(integerDot(residuals, residuals), rows * scale * scale);
  const variances = [covariance(y, y), covariance(guesses, guesses)];
  const [shared, bothVariances] = [covariance(y, guesses), variances[0].times(variances[1])];
  return {
    variances,
    distances: {
      meanAbsoluteError: exactSum(residuals.map((residual) => new Rational(residual, rows * scale).abs())),
      meanSquaredError,
      rootMeanSquaredError: rootOf(meanSquaredError),
    },
    r2: variances[0].sign() ? Rational.ONE.minus(meanSquaredError.over(variances[0])) : undefined,
    correlation: bothVariances.sign() ? rootOf(shared.power(2).over(bothVariances)).times(shared.sign()) : undefined,
  };
}

function solve(input: RegressionMetricsInput): RegressionMetricsOutput {
  const { variances: _, distances, ...ratios } = truthOf(input);
  const metrics = Object.entries({ ...distances, ...ratios });
  return Object.fromEntries(metrics.map(([name, truth]) => [name, truth?.toNumber() ?? Number.NaN]));
}

function expect(input: RegressionMetricsInput, profile: Profile): Comparison[] {
  const { variances, distances, r2, correlation } = truthOf(input);
  const summation = (input.actual.length + 4) * unitRoundoff(profile);
  const slack = relativeSlack(profile) + summation;
  const blurOf = (values: Vector, variance: Rational): number => {
    const condition = largestSize(values) / Math.sqrt(variance.toNumber());
    // Only `numerics` demands more than the one-pass formula gives.
    return 3 * summation * (profile.tier === "numerics" ? condition : condition * condition);
  };
  const actualBlur = blurOf(input.actual, variances[0]);
  const bothBlurs = actualBlur + blurOf(input.predicted, variances[1]);
  const comparisons = Object.entries(distances).map(([name, truth]) => near(name, truth, slack * truth.toNumber()));
  if (r2 && actualBlur <= MOST_BLUR && Number.isFinite(r2.toNumber())) {
    comparisons.push(near("r2", r2, (slack + actualBlur) * Math.max(1, 1 - r2.toNumber())));
  }
  if (correlation && bothBlurs <= MOST_BLUR) comparisons.push(near("correlation", correlation, slack + bothBlurs));
  return comparisons;
}

export default {
  "metrics.regression": { solve, expect, mayRefuse: ({ actual }) => actual.length === 1 },
} satisfies OraclesFor<typeof contracts>;
