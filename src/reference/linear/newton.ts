/** Newton's method for a convex loss: step by −H⁻¹g, and halve a step that raises the loss. */
import type { Matrix, Vector } from "../../core/fields.js";
import { zeros } from "../math/vectors.js";
import { solveSymmetric } from "./elimination.js";

/** A loss and its derivatives at some parameters. */
export interface Expansion {
  readonly loss: number;
  readonly gradient: Vector;
  readonly hessian: Matrix;
  /** What the model says of the rows. The search watches these, since the loss goes flat long before they settle. */
  readonly fitted: Vector;
}

/** On separable rows a step adds about 1 to the margin, which ends near ln(‖x‖² / l2): under 700 within 1e±100. */
const MOST_STEPS = 2000;
/** Convergence is quadratic, so a step that moves no fitted value by this much leaves an error near its square. */
const LAST_MOVE = 1e-6;
/** A huge fitted value, that of a far row, may move by this share of itself instead. */
const LAST_SHARE = 1e-9;
/** A rise in the loss by less than this share may be rounding. */
const ROUNDING = 1e-10;

function hasSettled(before: Vector, after: Vector): boolean {
  return before.every((value, i) => Math.abs(after[i] - value) <= LAST_MOVE + LAST_SHARE * Math.abs(value));
}

/** Starts with `size` parameters of 0. */
export function minimiseByNewton(expand: (parameters: Vector) => Expansion, size: number): Vector {
  let parameters: Vector = zeros(size);
  let here = expand(parameters);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { solution: step, isSingular } = solveSymmetric(here.hessian, here.gradient);
    if (!step.every(Number.isFinite)) break;
    const start = parameters;
    parameters = start.map((value, j) => value - step[j]);
    let there = expand(parameters);
    if (hasSettled(here.fitted, there.fitted)) {
      // A far row can swamp the Hessian until it is well fitted, so only the last one needs an inverse.
      if (isSingular) break;
      return parameters;
    }
    for (let length = 1 / 2; !(there.loss <= here.loss * (1 + ROUNDING)); length /= 2) {
      parameters = start.map((value, j) => value - length * step[j]);
      there = expand(parameters);
    }
    here = there;
  }
  throw new RangeError("l2: is too small beside the sizes in x to find the optimum in doubles: raise it, or rescale x");
}
