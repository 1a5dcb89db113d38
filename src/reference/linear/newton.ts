/** Newton's method for a penalised cross-entropy of linear scores. */
import type { Matrix, Vector } from "../../core/fields.js";
import { demand } from "../math/arguments.js";
import { solveSquare } from "../math/linear-algebra.js";
import { dot, zeros } from "../math/vectors.js";

export interface Expansion {
  readonly loss: number;
  readonly gradient: Vector;
  readonly hessian: Matrix;
}

/** On separable rows a step adds about 1 to the margin, which ends near ln(‖x‖² / l2): under 700 within 1e±100. */
const MOST_STEPS = 2000;
/** Convergence is quadratic, so a step that moves no score by this much leaves an error near its square. */
const LAST_MOVE = 1e-6;
/** The curvature changes by less than a factor of 2 over such a move, so the loss falls even if rounding hides it. */
const SAFE_MOVE = 0.25;

/** Starts from 0. `reach` has the most that a unit of each parameter adds to a row's score. */
export function minimiseByNewton(expand: (parameters: Vector) => Expansion, reach: Vector): number[] {
  let parameters = zeros(reach.length);
  let here = expand(parameters);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    demand(
      here.hessian.every((line, j) => Number.isFinite(line[j])),
      "x",
      "holds numbers whose squares overflow",
    );
    const step = solveSquare(here.hessian, here.gradient);
    demand(step !== undefined, "l2", "is too small to tell apart columns of x that all but depend on each other");
    const move = dot(step.map(Math.abs), reach);
    const start = parameters;
    for (let length = 1; ; length /= 2) {
      parameters = start.map((value, j) => value - length * step[j]);
      if (move <= LAST_MOVE) return parameters;
      const there = expand(parameters);
      if (there.loss > here.loss && length * move > SAFE_MOVE) continue;
      here = there;
      break;
    }
  }
  throw new RangeError(`l2: is too small for Newton's method to converge in ${MOST_STEPS} steps`);
}
