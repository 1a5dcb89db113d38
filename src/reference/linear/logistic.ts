/**
 * Linear classifiers: logistic regression, softmax regression, and least squares on indicators. See spec/logistic.md.
 *
 * The penalised cross-entropy is smooth and convex, so Newton's method reaches its minimum in about ten steps whatever
 * the columns' units. With n parameters a step costs O(rows · n² + n³).
 */

import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type contracts from "../../contract/linear/logistic.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkLabels, checkMatrix, demand } from "../math/arguments.js";
import { classifyByScores } from "../math/classification.js";
import { classesOf, classIndices } from "../math/labels.js";
import { argMax, dot } from "../math/vectors.js";
import { logisticExpansion, softmaxExpansion } from "./cross-entropy.js";
import { type BiasConvention, designOf, modelOf } from "./design.js";
import { fitLeastSquares, type LinearModel, predictLinear } from "./least-squares.js";
import { minimiseByNewton } from "./newton.js";

export interface LogisticOptions {
  /** `free`, the default, leaves the bias out of the penalty. `none` fixes it at 0. */
  readonly bias?: BiasConvention;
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

/** Σ cross-entropy + ½·l2·‖w‖² at any model, and its gradient. */
export function logisticObjective(
  model: LogisticModel,
  x: Matrix,
  y: readonly Label[],
  l2: number,
): { loss: number; gradient: LinearModel } {
  checkMatrix("x", x, model.weights.length);
  const design = designOf(x, y, l2, "penalized");
  const members = classIndices(y, model.classes);
  demand(!members.includes(-1), "y", "holds a label that is not one of the model's classes");
  const penalties = design.penalties.with(-1, 0);
  const { loss, gradient } = logisticExpansion([...model.weights, model.bias], { ...design, members, penalties });
  return { loss, gradient: modelOf(gradient, design) };
}

export function fitLogistic(x: Matrix, y: readonly Label[], l2: number, options: LogisticOptions = {}): LogisticModel {
  const design = designOf(x, y, l2, options.bias);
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

function classifierOf(classes: readonly Label[], models: readonly LinearModel[]): LinearClassifier {
  return { classes, weights: models.map(({ weights }) => weights), biases: models.map(({ bias }) => bias) };
}

export function fitSoftmax(
  x: Matrix,
  y: readonly Label[],
  l2: number,
  options: LogisticOptions = {},
): LinearClassifier {
  const design = designOf(x, y, l2, options.bias);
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
