/**
 * The linear support vector machine: of all planes between two classes, the one with the widest margin. It is found
 * from the dual problem, whose multipliers say which rows hold the plane in place. See spec/svm.md.
 */
import type contracts from "../../contract/linear/svm.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkMatrix, checkPositive, checkSpread, checkVector, demand } from "../math/arguments.js";
import { dot, largestSize, meanRow, squaredDistance, sum } from "../math/vectors.js";
import { type LinearModel, predictLinear } from "./linear-model.js";
import { solveDual } from "./smo.js";

export interface SvmModel extends LinearModel {
  /** One multiplier a row: w = Σαyx. */
  readonly alphas: Vector;
}

export interface SvmOptions {
  /** How far y·f may be on the wrong side of 1 when the solver stops. The default is 1e-7. */
  readonly tolerance?: number;
}

const TOLERANCE = 1e-7;
/** Classes whose hulls come nearer than this share of the data's radius are taken to meet. */
const NARROWEST_MARGIN = 1e-6;

function checkSigns(x: Matrix, y: Vector): void {
  checkMatrix("x", x);
  checkVector("y", y, x.length);
  const stray = y.findIndex((sign) => sign !== 1 && sign !== -1);
  demand(stray < 0, `y[${stray}]`, `is ${y[stray]}, but must be -1 or 1`);
}

function checkTraining(x: Matrix, y: Vector, tolerance: number): void {
  checkSigns(x, y);
  checkSpread("x", x);
  demand(y.includes(1) && y.includes(-1), "y", "holds one class, but both -1 and 1 are needed");
  checkPositive("tolerance", tolerance);
}

/** The soft margin: minimises ½‖w‖² + c·Σ max(0, 1 − y·f). */
export function fitSvm(x: Matrix, y: Vector, c: number, { tolerance = TOLERANCE }: SvmOptions = {}): SvmModel {
  checkTraining(x, y, tolerance);
  checkPositive("c", c);
  return solveDual(x, y, c, tolerance);
}

/** The hard margin: minimises ½‖w‖² subject to y·f ≥ 1. It throws if no plane separates the classes. */
export function fitHardMarginSvm(x: Matrix, y: Vector, { tolerance = TOLERANCE }: SvmOptions = {}): SvmModel {
  checkTraining(x, y, tolerance);
  const middle = meanRow(x);
  const squaredRadius = largestSize(x.map((row) => squaredDistance(row, middle))) || 1;
  // A hard margin has Σα = ‖w‖² = 4 / width². With c at that sum for the narrowest width, no wider one's α reaches c.
  const c = 4 / (NARROWEST_MARGIN ** 2 * squaredRadius);
  // The dual's value never passes its optimum, ½‖w‖², so the search can stop once that value passes c.
  const model = solveDual(x, y, c, tolerance, c);
  demand(sum(model.alphas) < c, "x", "holds classes that no plane separates, so there is no hard margin");
  return model;
}

/** The sign of each query's score. A score of 0 gives −1. */
export function predictSvm(model: LinearModel, queries: Matrix): (-1 | 1)[] {
  return predictLinear(model, queries).map((score) => (score > 0 ? 1 : -1));
}

/** The distance 2/‖w‖ between the planes f = −1 and f = 1. */
export function marginWidth({ weights }: LinearModel): number {
  return 2 / weights.reduce((length, weight) => Math.hypot(length, weight), 0);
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
