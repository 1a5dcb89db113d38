/** The lasso's coordinate descent, with an update that a fault can replace. */
import type { LassoInput, LassoOutput } from "../../contract/linear/lasso.js";
import type { Vector } from "../../core/fields.js";
import { centredColumns, softThreshold } from "../../reference/linear/lasso.js";
import { addMultiple, dot, mean, meanRow, transpose } from "../../reference/math/vectors.js";
import { answerWith } from "./least-squares.js";

/** A weight's new value, from its ρ and z. */
export type Update = (pull: number, square: number, l1: number, l2: number) => number;

export const textbook: Update = (pull, square, l1, l2) => softThreshold(pull, l1) / (square + l2);

/** Leaves a constant column's weight at 0. */
export function guarded(update: Update): Update {
  return (pull, square, l1, l2) => (square === 0 ? 0 : update(pull, square, l1, l2));
}

/** These weights, with the bias that is best for them. */
export function withWeights({ x, y, queries }: LassoInput, weights: Vector): LassoOutput {
  return answerWith({ weights, bias: mean(y) - dot(weights, meanRow(x)) }, queries);
}

/** Coordinate descent on centred columns, or on the columns as they are, with no bias. */
export function descend({ x, y, l1, l2 = 0 }: LassoInput, update: Update, sweeps = 300, isCentred = true): Vector {
  const [columns, center] = isCentred ? [centredColumns(x), mean(y)] : [transpose(x), 0];
  const residuals = y.map((target) => target - center);
  const weights = columns.map(() => 0);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [j, column] of columns.entries()) {
      const square = dot(column, column);
      const weight = update(dot(column, residuals) + square * weights[j], square, l1, l2);
      addMultiple(residuals, weights[j] - weight, column);
      weights[j] = weight;
    }
  }
  return weights;
}
