/** The true principal axes of a table, and how far rounding may move them. spec/pca.md derives the tolerances. */
import type { PcaInput } from "../../contract/preprocessing/pca.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { eigensystem, VECTOR_BITS, withoutNoise } from "../exact/eigensystem.js";
import { Rational } from "../exact/rational.js";
import { integerDot, scaledTable } from "../exact/scaled.js";
import { remembered } from "../judging/remembered.js";
import { largestSize, lengthOf, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

const MOST_FEATURES = 64;

/** Two variances are tied where rounding may turn their axes by more than this angle. */
const MOST_TURN = 0.01;

export const truthOf = remembered(({ x, k, queries }: PcaInput) => {
  if (x[0].length > MOST_FEATURES) throw new TooMuchWork(`there are more than ${MOST_FEATURES} features`);
  const { integers, scale } = scaledTable([...x, ...queries]);
  const rows = BigInt(x.length);
  const columns = x[0].map((_, j) => x.map((_, i) => integers[i][j]));
  const totals = columns.map((values) => values.reduce((sum, value) => sum + value));
  const pairs = eigensystem(
    columns.map((a, i) => columns.map((b, j) => rows * integerDot(a, b) - totals[i] * totals[j])),
  );
  const leading = pairs.slice(0, k).map(({ vector }) => vector);
  const reconstructions = integers.slice(x.length).map((query) => {
    const centred = query.map((value, j) => rows * value - totals[j]);
    const scores = leading.map((vector) => integerDot(centred, vector));
    return totals.map((total, j) => {
      const sum = scores.reduce((sum, score, c) => sum + score * leading[c][j], total << (2n * VECTOR_BITS));
      return withoutNoise(sum / rows, 2n * VECTOR_BITS).over(scale);
    });
  });
  return {
    reconstructions,
    mean: totals.map((total) => new Rational(total, rows * scale).toNumber()),
    /** The sum of squared deviations along every axis. */
    squares: pairs.map(({ value }) => value.over(rows * scale * scale)),
    axes: pairs.map(({ vector }) => vector.map((entry) => withoutNoise(entry, VECTOR_BITS).toNumber())),
  };
});

export function variancesOf(input: PcaInput, { conventions }: Profile): Rational[] {
  const divisor = input.x.length - Number(conventions.variance === "sample");
  return truthOf(input).squares.map((squares) => squares.over(divisor));
}

export interface Allowance {
  /** The true variance along every axis. */
  readonly variances: Vector;
  /** The relative error allowed in any product. */
  readonly slack: number;
  /** The error allowed in a variance. */
  readonly varianceError: number;
  /** The counts c for which the first c axes are not tied with the rest. They include 0 and all. */
  readonly cuts: readonly number[];
  /** The error allowed in a projection on the first `cut` axes, of a query this far from the mean. */
  drift(cut: number, distance: number): number;
}

export function allowanceOf(input: PcaInput, profile: Profile): Allowance {
  const { x } = input;
  const variances = variancesOf(input, profile).map((variance) => variance.toNumber());
  const rounding = 3 * (x.length + x[0].length + 4) * unitRoundoff(profile);
  const size = lengthOf(x[0].map((_, j) => largestSize(x.map((row) => row[j]))));
  const spread = lengthOf(variances.map(Math.sqrt));
  // Only `numerics` demands more than the one-pass formula for a covariance gives.
  const reach = profile.tier === "numerics" ? spread + rounding * size : size;
  const blur = relativeSlack(profile) * variances[0] + rounding * size * reach;
  const turns = [0, ...variances.slice(1).map((next, j) => blur / (variances[j] - next)), 0];
  const slack = relativeSlack(profile) + rounding + profile.declaredTolerance;
  return {
    variances,
    slack,
    varianceError: blur + profile.declaredTolerance * variances[0],
    cuts: [...turns.keys()].filter((cut) => turns[cut] <= MOST_TURN),
    drift: (cut, distance) => (slack + turns[cut]) * distance + rounding * size,
  };
}
