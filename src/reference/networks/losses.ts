/**
 * Losses: how far a model's scores are from their targets. See spec/losses.md.
 *
 * The cross-entropies take scores, not probabilities, since a probability rounds to 0 or 1 long before its logarithm
 * is out of range.
 */
import type contracts from "../../contract/networks/losses.js";
import type { LossName } from "../../contract/networks/losses.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { logSumExpAbove, softplus } from "../math/activations.js";
import { checkList, checkMatrix } from "../math/arguments.js";
import { squaredDistance, sum } from "../math/vectors.js";
import { checkTargets } from "./network-arguments.js";

/** Each loss of one row, with its arguments unchecked. */
export const ROW_LOSSES: Readonly<Record<LossName, (scores: Vector, y: Vector) => number>> = {
  /** Σ (z − y)² */
  squared: squaredDistance,
  /** Σ |z − y| */
  absolute: (scores, y) => sum(scores.map((z, j) => Math.abs(z - y[j]))),
  /** Σ max(0, 1 − y·z) */
  hinge: (scores, y) => sum(scores.map((z, j) => Math.max(0, 1 - y[j] * z))),
  /** Σ −ln σ(z) where y is 1, and −ln (1 − σ(z)) where it is 0. */
  binaryCrossEntropy: (scores, y) => sum(scores.map((z, j) => softplus(y[j] === 1 ? -z : z))),
  /** −ln softmax(z)ₜ = ln Σ e^(z − zₜ), for the true class t. */
  crossEntropy: (scores, y) => logSumExpAbove(scores, scores[y.indexOf(1)]),
};

export function lossOfRows(loss: LossName, scores: Matrix, y: Matrix): number[] {
  checkMatrix("scores", scores);
  checkList("y", y, scores.length);
  checkTargets(loss, y, scores[0].length);
  return scores.map((row, i) => ROW_LOSSES[loss](row, y[i]));
}

/** A sum over rows and outputs, with no ½ and no 1/m. */
export function summedLoss(loss: LossName, scores: Matrix, y: Matrix): number {
  return sum(lossOfRows(loss, scores, y));
}

export default {
  "loss.evaluate": {
    run({ loss, scores, y }) {
      const losses = lossOfRows(loss, scores, y);
      return { total: sum(losses), losses };
    },
  },
} satisfies OperationsFor<typeof contracts>;
