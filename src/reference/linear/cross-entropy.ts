/**
 * The penalised cross-entropy of linear scores, with the two derivatives that Newton's method needs.
 *
 * Only differences of scores matter, so class 0 scores 0 and each other class has a block of parameters θₖ, one for each
 * column. With two classes that is logistic regression, since the softmax of 0 and f is 1 − σ(f) and σ(f).
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { logSumExpAbove } from "../math/activations.js";
import { add, addMultiple, dot, indices, zeros } from "../math/vectors.js";
import type { Expansion } from "./newton.js";

export interface Objective {
  /** X, with a last column for the bias. */
  readonly rows: Matrix;
  /** Each row's class, from 0. */
  readonly members: Vector;
  /** The matrix P of the penalty ½·θᵀPθ. */
  readonly penalty: Matrix;
}

/** θₖ for each class but class 0, so that block k belongs to class k + 1. */
export function blocksOf(parameters: Vector, width: number): Matrix {
  return indices(parameters.length / width).map((k) => parameters.slice(k * width, (k + 1) * width));
}

export function crossEntropy({ rows, members, penalty }: Objective, parameters: Vector): Expansion {
  const width = rows[0].length;
  const blocks = blocksOf(parameters, width);
  // slopes[k] is θₖ's part of the gradient, and curvatures[k][j][l] is row j of the Hessian's block for θₖ and θₗ.
  const slopes = blocks.map(() => zeros(width));
  const curvatures = blocks.map((block) => block.map(() => blocks.map(() => zeros(width))));
  const fitted: number[] = [];
  let loss = 0;

  for (const [i, row] of rows.entries()) {
    const scores = [0, ...blocks.map((block) => dot(block, row))];
    // ln pₖ = −ln Σₗ e^(fₗ − fₖ)
    const logs = scores.map((score) => -logSumExpAbove(scores, score));
    const p = logs.slice(1).map(Math.exp);
    fitted.push(...logs);
    loss -= logs[members[i]];
    for (let k = 0; k < blocks.length; k++) {
      // 1 − pₖ, without the subtraction that cancels when pₖ is near 1.
      const others = -Math.expm1(logs[k + 1]);
      // The gradient is Xᵀ(pₖ − yₖ).
      addMultiple(slopes[k], members[i] === k + 1 ? -others : p[k], row);
      // The Hessian's block is Xᵀ·diag(h)·X, where h = pₖ(1 − pₖ) if k = l, and −pₖ·pₗ otherwise.
      for (let l = 0; l < blocks.length; l++) {
        const h = p[k] * (k === l ? others : -p[l]);
        for (let j = 0; j < width; j++) addMultiple(curvatures[k][j][l], h * row[j], row);
      }
    }
  }

  // The penalty ½·θᵀPθ has the gradient Pθ and the Hessian P.
  const pull = penalty.map((line) => dot(line, parameters));
  return {
    loss: loss + dot(pull, parameters) / 2,
    gradient: add(slopes.flat(), pull),
    hessian: curvatures.flat().map((parts, a) => add(parts.flat(), penalty[a])),
    fitted,
  };
}
