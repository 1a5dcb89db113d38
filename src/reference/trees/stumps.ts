/** The weak learner of AdaBoost: one threshold on one feature, fitted to weighted rows in one pass over each column. */
import type { Vector } from "../../core/fields.js";
import { type SortedColumn, thresholdBetween } from "./tree-growth.js";

/** Says `below` (−1 or 1) where the feature is at most the threshold, and `above` elsewhere. They may be equal. */
export interface Stump {
  readonly feature: number;
  readonly threshold: number;
  readonly below: number;
  readonly above: number;
}

/** What one side of a stump costs, from the weight of each class on it. */
export type SideCost = (negative: number, positive: number) => number;

export const SIDE_COSTS = {
  error: (negative, positive) => Math.min(negative, positive),
  gini: (negative, positive) => (negative > 0 && positive > 0 ? (2 * negative * positive) / (negative + positive) : 0),
} satisfies Record<string, SideCost>;

/** The first stump with the least cost. Each side says its heavier class. */
export function bestStump(columns: readonly SortedColumn[], signs: Vector, weights: Vector, cost: SideCost): Stump {
  let [allNegative, allPositive] = [0, 0];
  for (let row = 0; row < signs.length; row++) {
    if (signs[row] < 0) allNegative += weights[row];
    else allPositive += weights[row];
  }
  const heavier = (negative: number, positive: number): number => (positive > negative ? 1 : -1);
  const constant = heavier(allNegative, allPositive);
  let best = { feature: 0, threshold: 0, below: constant, above: constant };
  let least = cost(allNegative, allPositive);
  for (const [feature, { values, order }] of columns.entries()) {
    let [negative, positive] = [0, 0];
    for (let i = 0; i < order.length - 1; i++) {
      const row = order[i];
      if (signs[row] < 0) negative += weights[row];
      else positive += weights[row];
      if (values[row] === values[order[i + 1]]) continue;
      const total = cost(negative, positive) + cost(allNegative - negative, allPositive - positive);
      if (total >= least) continue;
      least = total;
      best = {
        feature,
        threshold: thresholdBetween(values[row], values[order[i + 1]]),
        below: heavier(negative, positive),
        above: heavier(allNegative - negative, allPositive - positive),
      };
    }
  }
  return best;
}

export function signOfStump({ feature, threshold, below, above }: Stump, row: Vector): number {
  return row[feature] <= threshold ? below : above;
}
