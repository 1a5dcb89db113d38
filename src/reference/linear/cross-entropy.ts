/** The penalised cross-entropy of linear scores, with the two derivatives that Newton's method needs. */
import type { Matrix, Vector } from "../../core/fields.js";
import { logSumExp, sigmoid, softmax, softplus } from "../math/activations.js";
import { dot } from "../math/vectors.js";
import type { Design } from "./design.js";
import type { Expansion } from "./newton.js";

/** ½ Σ penalty·θ², with its derivatives. The rows' terms are added to these. */
function penaltyExpansion(
  parameters: Vector,
  penalties: Vector,
): { loss: number; gradient: number[]; hessian: number[][] } {
  const gradient = parameters.map((value, j) => penalties[j % penalties.length] * value);
  const hessian = parameters.map((_, j) => parameters.map((_, i) => (i === j ? penalties[j % penalties.length] : 0)));
  return { loss: dot(gradient, parameters) / 2, gradient, hessian };
}

/** Adds factor · row·rowᵀ to the block whose corner is (top, left), on and below the Hessian's diagonal. */
function addCurvature(hessian: number[][], top: number, left: number, factor: number, row: Vector): void {
  for (let i = 0; i < row.length; i++) {
    const line = hessian[top + i];
    const scaled = factor * row[i];
    const end = top === left ? i + 1 : row.length;
    for (let j = 0; j < end; j++) line[left + j] += scaled * row[j];
  }
}

function mirrored(lower: Matrix): Matrix {
  return lower.map((line, i) => line.map((value, j) => (j > i ? lower[j][i] : value)));
}

/** The gradient is Xᵀ(p − y), and the Hessian Xᵀ·diag(p(1 − p))·X, plus the penalty's. */
export function logisticExpansion(parameters: Vector, { rows, members, penalties }: Design): Expansion {
  let { loss, gradient, hessian } = penaltyExpansion(parameters, penalties);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const sign = 2 * members[i] - 1;
    const margin = sign * dot(parameters, row);
    // The probability of the wrong class is |p − y|, without the cancellation of 1 − p.
    const wrong = sigmoid(-margin);
    loss += softplus(-margin);
    for (let j = 0; j < row.length; j++) gradient[j] -= sign * wrong * row[j];
    addCurvature(hessian, 0, 0, wrong * sigmoid(margin), row);
  }
  return { loss, gradient, hessian: mirrored(hessian) };
}

/** Class k's gradient is Xᵀ(pₖ − yₖ). The Hessian's block for k and l weighs each row by pₖ(1 − pₖ), or by −pₖ·pₗ. */
export function softmaxExpansion(parameters: Vector, { classes, rows, members, penalties }: Design): Expansion {
  let { loss, gradient, hessian } = penaltyExpansion(parameters, penalties);
  const width = penalties.length;
  const blocks = classes.map((_, k) => parameters.slice(k * width, (k + 1) * width));
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const scores = blocks.map((block) => dot(block, row));
    const p = softmax(scores);
    loss += logSumExp(scores.map((score) => score - scores[members[i]]));
    for (let k = 0; k < p.length; k++) {
      // 1 − pₖ, without its cancellation.
      let others = 0;
      for (let l = 0; l < p.length; l++) if (l !== k) others += p[l];
      const residual = k === members[i] ? -others : p[k];
      for (let j = 0; j < width; j++) gradient[k * width + j] += residual * row[j];
      for (let l = 0; l <= k; l++) addCurvature(hessian, k * width, l * width, p[k] * (l === k ? others : -p[l]), row);
    }
  }
  // A shift common to all classes changes no probability. Curvature along it keeps each column summing to 0.
  const stiffness = penalties.map((_, j) => hessian[j][j]);
  hessian.forEach((line, i) => {
    for (let j = i % width; j <= i; j += width) line[j] += stiffness[i % width];
  });
  return { loss, gradient, hessian: mirrored(hessian) };
}
