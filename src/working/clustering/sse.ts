/** The sum of squared errors, which k-means and divisive clustering both report. */
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet } from "../../core/working.js";
import { Cloud } from "../../oracle/clustering/centroids.js";
import { relativeSlack } from "../../oracle/judging/tolerances.js";
import { sumOfSquaredErrors } from "../../reference/clustering/kmeans.js";
import { squaredDistance, sum } from "../../reference/math/vectors.js";

export function workedSse(x: Matrix, labels: Vector, centers: Matrix, { say, step, each }: Sheet<unknown>): number {
  const distances = x.map((row, i) => squaredDistance(row, centers[labels[i]]));
  const terms = each("the rows in the SSE", step("a row's term in the SSE", distances));
  const sse = step("the SSE", sum(terms));
  say`SSE = Σ ‖row − its centre‖² = Σ ${terms} = ${sse}`;
  return sse;
}

/** Whether `sse` belongs to these labels and centres, but for rounding. Undefined where either is missing. */
export function isSseOf(
  x: Matrix,
  { labels, centers, sse }: { labels: Vector; centers: Matrix; sse?: number },
  profile: Profile,
): boolean | undefined {
  const own = sumOfSquaredErrors(x, labels, centers);
  if (sse === undefined || !Number.isFinite(own)) return undefined;
  const { bounds, drift } = new Cloud(x, profile);
  const diagonal = sum(bounds.map(({ least, most }) => (most - least) ** 2));
  const noise = Math.sqrt(x.length) * drift;
  return Math.abs(sse - own) <= 2 * (relativeSlack(profile) * (own + diagonal) + noise * (2 * Math.sqrt(own) + noise));
}
