/**
 * The linear support vector machine: of all planes between two classes, the one with the widest margin. It is found
 * from the dual problem, whose multipliers say which rows hold the plane in place. See spec/svm.md.
 */

import type contracts from "../../contract/linear/svm.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkMatrix, checkPositive, checkVector, demand } from "../math/arguments.js";
import { dot, meanRow, subtract, sum } from "../math/vectors.js";
import type { Dual } from "./dual.js";
import { type LinearModel, predictLinear } from "./least-squares.js";
import { optimiseDual } from "./smo.js";

export interface SvmModel extends LinearModel {
  /** One multiplier a row: w = Σαyx. */
  readonly alphas: Vector;
}

export interface SvmOptions {
  /** How far y·f may be on the wrong side of 1 when the solver stops. The default is 1e-7. */
  readonly tolerance?: number;
}

/** Classes whose hulls come nearer than this share of the data's radius are taken to meet. */
const NARROWEST_MARGIN = 1e-6;

function checkSigns(x: Matrix, y: Vector): void {
  checkMatrix("x", x);
  checkVector("y", y, x.length);
  const stray = y.findIndex((sign) => sign !== 1 && sign !== -1);
  demand(stray < 0, `y[${stray}]`, `is ${y[stray]}, but must be -1 or 1`);
}

/** Since Σαy = 0, moving the origin changes only b. So the rows are centred, and a large offset costs no digits. */
function fitCentred(
  x: Matrix,
  y: Vector,
  c: number,
  { tolerance = 1e-7 }: SvmOptions,
  between?: (dual: Dual) => void,
): SvmModel {
  checkSigns(x, y);
  demand(y.includes(1) && y.includes(-1), "y", "holds one class, but both -1 and 1 are needed");
  checkPositive("tolerance", tolerance);
  const origin = meanRow(x);
  const rows = x.map((row) => subtract(row, origin));
  const dual = { x: rows, y, c, alphas: new Float64Array(x.length), weights: new Float64Array(origin.length) };
  const bias = optimiseDual(dual, tolerance, () => between?.(dual));
  return { weights: [...dual.weights], bias: bias - dot(dual.weights, origin), alphas: Array.from(dual.alphas) };
}

/** The soft margin: minimises ½‖w‖² + c·Σ max(0, 1 − y·f). */
export function fitSvm(x: Matrix, y: Vector, c: number, options: SvmOptions = {}): SvmModel {
  checkPositive("c", c);
  return fitCentred(x, y, c, options);
}

/** The hard margin: minimises ½‖w‖² subject to y·f ≥ 1. It throws if no plane separates the classes. */
export function fitHardMarginSvm(x: Matrix, y: Vector, options: SvmOptions = {}): SvmModel {
  return fitCentred(x, y, Number.POSITIVE_INFINITY, options, ({ x: rows, alphas, weights }) => {
    // 2w/Σα joins a point in one class's hull to a point in the other's, so no margin is wider than it is long.
    const [total, squaredLength] = [sum(alphas), dot(weights, weights)];
    const squaredRadius = rows.reduce((most, row) => Math.max(most, dot(row, row)), 0);
    const isApart = (4 * squaredLength) / (total * total) > NARROWEST_MARGIN * NARROWEST_MARGIN * squaredRadius;
    demand(isApart, "x", "holds classes that no plane separates, so there is no hard margin");
    // The best multiple of all the multipliers. Without this step they would grow only slowly where the margin is thin.
    for (const values of [alphas, weights]) for (let i = 0; i < values.length; i++) values[i] *= total / squaredLength;
  });
}

/** The sign of each query's score. A score of 0 gives −1. */
export function predictSvm(model: LinearModel, queries: Matrix): (-1 | 1)[] {
  return predictLinear(model, queries).map((score) => (score > 0 ? 1 : -1));
}

/** The distance 2/‖w‖ between the planes f = −1 and f = 1. */
export function marginWidth({ weights }: LinearModel): number {
  return 2 / Math.sqrt(dot(weights, weights));
}

/** The positions of the rows that hold the plane in place: those with α > 0. */
export function supportVectors({ alphas }: SvmModel): number[] {
  return alphas.flatMap((alpha, i) => (alpha > 0 ? i : []));
}

/** ½‖w‖² + c·Σ max(0, 1 − y·f). */
export function svmObjective(model: LinearModel, x: Matrix, y: Vector, c: number): number {
  checkSigns(x, y);
  const hinges = predictLinear(model, x).map((score, i) => Math.max(0, 1 - y[i] * score));
  return dot(model.weights, model.weights) / 2 + c * sum(hinges);
}

export default {
  "svm.fit": {
    run({ x, y, c, queries }) {
      const model = fitSvm(x, y, c);
      return { predictions: predictSvm(model, queries), scores: predictLinear(model, queries), ...model };
    },
  },
} satisfies OperationsFor<typeof contracts>;
