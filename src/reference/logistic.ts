/**
 * Linear classifiers: logistic regression, softmax regression, and least squares on indicators. See spec/logistic.md.
 *
 * The penalised cross-entropy is smooth and convex, so Newton's method reaches its minimum in about ten steps whatever
 * the columns' units. With n parameters a step costs O(rows · n² + n³).
 */
import type contracts from "../contract/logistic.js";
import type { Classification } from "../contract/support/class-scores.js";
import type { Label, Matrix, Vector } from "../contract/support/fields.js";
import type { OperationsFor } from "../contract/support/target.js";
import { fitLeastSquares, type LinearModel, predictLinear } from "./least-squares.js";
import { logSumExp, sigmoid, softmax, softplus } from "./support/activations.js";
import { checkChoice, checkLabels, checkMatrix, checkPositive, demand } from "./support/arguments.js";
import { classifyByScores } from "./support/class-scores.js";
import { classesOf, classIndices } from "./support/labels.js";
import { type Expansion, minimiseByNewton } from "./support/newton.js";
import { argMax, dot, meanRow, zeros } from "./support/vectors.js";

export interface LogisticOptions {
  /** `free`, the default, leaves the bias out of the penalty. `none` fixes it at 0. */
  readonly bias?: "free" | "penalized" | "none";
}

/** The score w·x + b is the log-odds of `classes[1]`. */
export interface LogisticModel extends LinearModel {
  readonly classes: readonly Label[];
}

/** One affine score for each class. */
export interface LinearClassifier {
  readonly classes: readonly Label[];
  readonly weights: Matrix;
  readonly biases: Vector;
}

/** The rows as the solver sees them, with a last column for the bias, and each column's penalty. */
interface Design {
  readonly classes: readonly Label[];
  readonly members: Vector;
  readonly rows: Matrix;
  readonly penalties: Vector;
  readonly origin: Vector;
  readonly reach: Vector;
}

function designOf(x: Matrix, y: readonly Label[], l2: number, { bias = "free" }: LogisticOptions): Design {
  checkMatrix("x", x);
  checkLabels("y", y, x.length);
  checkPositive("l2", l2);
  checkChoice("bias", bias, ["free", "penalized", "none"]);
  const classes = classesOf(y);
  demand(classes.length > 1, "y", "holds only one class");
  // A free bias absorbs any shift, so the columns are centred and an offset costs no digits.
  const origin = bias === "free" ? meanRow(x) : zeros(x[0].length);
  const reach = [...zeros(origin.length), 1];
  const rows = x.map((row) => {
    const shifted: number[] = [];
    for (let j = 0; j < row.length; j++) {
      shifted.push(row[j] - origin[j]);
      reach[j] = Math.max(reach[j], Math.abs(shifted[j]));
    }
    // On a column of zeros, the penalty holds the bias at 0.
    shifted.push(bias === "none" ? 0 : 1);
    return shifted;
  });
  const penalties = [...origin.map(() => l2), bias === "free" ? 0 : l2];
  return { classes, members: classIndices(y, classes), rows, penalties, origin, reach };
}

function modelOf(parameters: Vector, { origin }: Design): LinearModel {
  const weights = parameters.slice(0, -1);
  return { weights, bias: parameters[origin.length] - dot(weights, origin) };
}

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
function logisticExpansion(parameters: Vector, { rows, members, penalties }: Design): Expansion {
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

/** Σ cross-entropy + ½·l2·‖w‖² at any model, and its gradient. */
export function logisticObjective(
  model: LogisticModel,
  x: Matrix,
  y: readonly Label[],
  l2: number,
): { loss: number; gradient: LinearModel } {
  checkMatrix("x", x, model.weights.length);
  const design = designOf(x, y, l2, { bias: "penalized" });
  const members = classIndices(y, model.classes);
  demand(!members.includes(-1), "y", "holds a label that is not one of the model's classes");
  const penalties = design.penalties.with(-1, 0);
  const { loss, gradient } = logisticExpansion([...model.weights, model.bias], { ...design, members, penalties });
  return { loss, gradient: modelOf(gradient, design) };
}

export function fitLogistic(x: Matrix, y: readonly Label[], l2: number, options: LogisticOptions = {}): LogisticModel {
  const design = designOf(x, y, l2, options);
  const { classes, reach } = design;
  demand(classes.length === 2, "y", `holds ${classes.length} classes, but logistic regression takes two`);
  const optimum = minimiseByNewton((parameters) => logisticExpansion(parameters, design), reach);
  return { classes, ...modelOf(optimum, design) };
}

/** The sigmoid of a score is the softmax of 0 and that score. */
export function predictLogistic(model: LogisticModel, queries: Matrix): Required<Classification> {
  return classifyByScores(
    model.classes,
    predictLinear(model, queries).map((score) => [0, score]),
  );
}

/** Class k's gradient is Xᵀ(pₖ − yₖ). The Hessian's block for k and l weighs each row by pₖ(1 − pₖ), or by −pₖ·pₗ. */
function softmaxExpansion(parameters: Vector, { classes, rows, members, penalties }: Design): Expansion {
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

function classifierOf(classes: readonly Label[], models: readonly LinearModel[]): LinearClassifier {
  return { classes, weights: models.map(({ weights }) => weights), biases: models.map(({ bias }) => bias) };
}

export function fitSoftmax(
  x: Matrix,
  y: readonly Label[],
  l2: number,
  options: LogisticOptions = {},
): LinearClassifier {
  const design = designOf(x, y, l2, options);
  const { classes, reach } = design;
  const optimum = minimiseByNewton(
    (parameters) => softmaxExpansion(parameters, design),
    classes.flatMap(() => reach),
  );
  return classifierOf(
    classes,
    classes.map((_, k) => modelOf(optimum.slice(k * reach.length, (k + 1) * reach.length), design)),
  );
}

/** wₖ·x + bₖ for each query and class. */
export function linearClassScores({ weights, biases }: LinearClassifier, queries: Matrix): number[][] {
  checkMatrix("queries", queries, weights[0].length);
  return queries.map((query) => weights.map((row, k) => dot(row, query) + biases[k]));
}

export function predictSoftmax(model: LinearClassifier, queries: Matrix): Required<Classification> {
  return classifyByScores(model.classes, linearClassScores(model, queries));
}

/** The class with the highest score. A tie goes to the earlier class. */
export function classifyByArgMax(model: LinearClassifier, queries: Matrix): Label[] {
  return linearClassScores(model, queries).map((scores) => model.classes[argMax(scores)]);
}

/** 1 where w·x + b is above 0, and −1 elsewhere. */
export function classifyBySign(model: LinearModel, queries: Matrix): number[] {
  return predictLinear(model, queries).map((score) => (score > 0 ? 1 : -1));
}

/** One least-squares fit for each class, to targets of 1 on its rows and 0 on the others. */
export function fitLeastSquaresClassifier(x: Matrix, y: readonly Label[]): LinearClassifier {
  checkLabels("y", y);
  const classes = classesOf(y);
  return classifierOf(
    classes,
    classes.map((name) =>
      fitLeastSquares(
        x,
        y.map((label) => Number(label === name)),
      ),
    ),
  );
}

export default {
  "logistic.fit": {
    run({ x, y, l2, queries }) {
      const model = fitLogistic(x, y, l2);
      return { ...predictLogistic(model, queries), ...model };
    },
  },
  "softmax.fit": {
    run({ x, y, l2, queries }) {
      const model = fitSoftmax(x, y, l2);
      return { ...predictSoftmax(model, queries), ...model };
    },
  },
} satisfies OperationsFor<typeof contracts>;
