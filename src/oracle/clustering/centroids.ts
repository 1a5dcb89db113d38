/** Exact means of groups of rows, and which of several centres a row may be said to be nearest to. */

import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { type Exact, exactSum, Rational } from "../exact/rational.js";
import { scaledTable } from "../exact/scaled.js";
import { boundsOf, largestSize, lengthOf, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

/** An exact point, and the same as two doubles a coordinate, so that a difference from it loses no digits. */
export interface Center {
  readonly exact: readonly Rational[];
  readonly high: Vector;
  readonly low: Vector;
}

export function centerAt(point: readonly Exact[]): Center {
  const exact = point.map(Rational.of);
  const high = exact.map((value) => value.toNumber());
  return { exact, high, low: exact.map((value, j) => value.minus(high[j]).toNumber()) };
}

export function exactSquaredDistance(row: Vector, center: readonly Rational[]): Rational {
  return exactSum(center.map((value, j) => value.minus(row[j]).power(2)));
}

/** Right to a few units in the last place, which is far inside the band in which distances are tied. */
export function distanceTo(row: Vector, { high, low }: Center): number {
  let total = 0;
  for (let j = 0; j < row.length; j++) {
    const difference = row[j] - high[j] - low[j];
    total += difference * difference;
  }
  return Math.sqrt(total);
}

/** A table of rows, prepared for many means and distances. */
export class Cloud {
  readonly bounds: readonly { readonly least: number; readonly most: number }[];
  /** For each column, how far a computed mean may be from the true one. */
  readonly meanTolerance: Vector;
  /** How far rounding alone may move a computed centre. */
  readonly drift: number;
  private readonly slack: number;
  private readonly integers: readonly (readonly bigint[])[];
  private readonly scale: bigint;

  constructor(
    readonly x: Matrix,
    profile: Profile,
  ) {
    ({ integers: this.integers, scale: this.scale } = scaledTable(x));
    this.slack = relativeSlack(profile);
    this.bounds = x[0].map((_, j) => boundsOf(x.map((row) => row[j])));
    // Summing m numbers in any order errs by at most m·u times the largest.
    const rounding = this.bounds.map(
      ({ least, most }) => (x.length + 4) * unitRoundoff(profile) * largestSize([least, most]),
    );
    this.meanTolerance = this.bounds.map(({ least, most }, j) => this.slack * (most - least) + rounding[j]);
    this.drift = lengthOf(rounding);
  }

  /** Each cluster's mean, or `undefined` for an empty one. */
  means(labels: readonly number[], k: number): (Center | undefined)[] {
    const clusters = Array.from({ length: k }, () => ({ size: 0n, sums: this.bounds.map(() => 0n) }));
    this.integers.forEach((row, i) => {
      const cluster = clusters[labels[i]];
      cluster.size++;
      for (let j = 0; j < row.length; j++) cluster.sums[j] += row[j];
    });
    return clusters.map(({ size, sums }) =>
      size === 0n ? undefined : centerAt(sums.map((total) => new Rational(total, size * this.scale))),
    );
  }

  /** For each row, the centres that are nearest to it or tied with the nearest. */
  nearest(centers: readonly Center[]): number[][] {
    const distances = new Float64Array(centers.length);
    return this.x.map((row) => {
      let least = Number.POSITIVE_INFINITY;
      for (let j = 0; j < centers.length; j++) {
        distances[j] = distanceTo(row, centers[j]);
        if (distances[j] < least) least = distances[j];
      }
      const reach = least * (1 + this.slack) + 2 * this.drift;
      const tied: number[] = [];
      for (let j = 0; j < centers.length; j++) if (distances[j] <= reach) tied.push(j);
      return tied;
    });
  }

  isNear(point: Vector, center: Center): boolean {
    return point.every((value, j) => Math.abs(value - center.high[j]) <= this.meanTolerance[j]);
  }

  isInBox(point: Vector): boolean {
    return this.bounds.every(
      ({ least, most }, j) => point[j] >= least - this.meanTolerance[j] && point[j] <= most + this.meanTolerance[j],
    );
  }
}
