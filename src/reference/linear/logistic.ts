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
import { checkChoice, checkLabels, checkMatrix, checkPositive, demand } from "../math/arguments.js";
import { classifyByScores } from "../math/classification.js";
import { classesOf, classIndices } from "../math/labels.js";
import {
  argMax,
  dot,
  indices,
  largestSize,
  lowerMedian,
  meanRow,
  subtract,
  transpose,
  zeros,
} from "../math/vectors.js";
import { blocksOf, crossEntropy, type Objective } from "./cross-entropy.js";
import { fitEachTarget } from "./least-squares.js";
import { type LinearModel, predictLinear } from "./linear-model.js";
import { minimiseByNewton } from "./newton.js";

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

/** The Hessian then takes 72 MB, and solving with it 3e10 multiplications. */
const MOST_PARAMETERS = 3000;

/** The training data as Newton's method sees it. */
interface Design extends Omit<Objective, "penalty"> {
  readonly classes: readonly Label[];
  /** What was subtracted from each row. */
  readonly origin: Vector;
  /** The strength of the penalty on each column's parameter. */
  readonly strengths: Vector;
}

export function designOf(x: Matrix, y: readonly Label[], l2: number, { bias = "free" }: LogisticOptions = {}): Design {
  checkMatrix("x", x);
  checkLabels("y", y, x.length);
  checkPositive("l2", l2);
  checkChoice("bias", bias, ["free", "penalized", "none"]);
  const classes = classesOf(y);
  demand(classes.length > 1, "y", "holds only one class");
  const size = (classes.length - 1) * (x[0].length + 1);
  demand(
    size <= MOST_PARAMETERS,
    "x and y",
    `need ${size} parameters, but the Hessian holds at most ${MOST_PARAMETERS}`,
  );

  // A free bias absorbs any shift, so an offset need cost no digits. One far row would drag a mean away from the rest.
  const origin = bias === "free" ? transpose(x).map(lowerMedian) : zeros(x[0].length);
  // On a column of zeros, the penalty holds the bias at 0.
  const rows = x.map((row) => [...subtract(row, origin), bias === "none" ? 0 : 1]);
  demand(largestSize(rows.map(largestSize)) <= 1e140, "x", "holds numbers whose squares overflow: rescale them");
  const strengths = [...origin.map(() => l2), bias === "free" ? 0 : l2];
  return { classes, members: classIndices(y, classes), rows, origin, strengths };
}

/** Undoes the shift: w·(x − origin) + b = w·x + (b − w·origin). */
export function modelOf(block: Vector, { origin }: Design): LinearModel {
  const weights = block.slice(0, -1);
  return { weights, bias: block[origin.length] - dot(weights, origin) };
}

/** Minimises Σ cross-entropy + ½·l2·‖w‖². */
export function fitLogistic(x: Matrix, y: readonly Label[], l2: number, options: LogisticOptions = {}): LogisticModel {
  const design = designOf(x, y, l2, options);
  const { classes, strengths } = design;
  demand(classes.length === 2, "y", `holds ${classes.length} classes, but logistic regression takes two`);
  const penalty = strengths.map((strength, j) => zeros(strengths.length).with(j, strength));
  const optimum = minimiseByNewton((parameters) => crossEntropy({ ...design, penalty }, parameters), penalty.length);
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

/**
 * Minimises Σ cross-entropy + ½·l2·Σₖ‖wₖ‖². The search is over the differences θₖ = wₖ − w₀. Of all weights with those
 * differences, wₖ = θₖ − mean θ has the least penalty, and for K classes Σₖ‖wₖ‖² is then Σₖ‖θₖ‖² − ‖Σₖθₖ‖² / K.
 */
export function fitSoftmax(
  x: Matrix,
  y: readonly Label[],
  l2: number,
  options: LogisticOptions = {},
): LinearClassifier {
  const design = designOf(x, y, l2, options);
  const { classes, strengths } = design;
  const width = strengths.length;
  const scored = indices(classes.length - 1);
  const penalty = scored.flatMap((k) =>
    strengths.map((strength, j) =>
      scored.flatMap((l) => zeros(width).with(j, strength * (Number(k === l) - 1 / classes.length))),
    ),
  );
  const optimum = minimiseByNewton((parameters) => crossEntropy({ ...design, penalty }, parameters), penalty.length);
  const differences = [zeros(width), ...blocksOf(optimum, width)];
  const shared = meanRow(differences);
  const models = differences.map((block) => modelOf(subtract(block, shared), design));
  return classifierOf(classes, models);
}

/** fₖ = wₖ·x + bₖ for each query and class. */
export function linearClassScores({ weights, biases }: LinearClassifier, queries: Matrix): number[][] {
  return transpose(weights.map((row, k) => predictLinear({ weights: row, bias: biases[k] }, queries)));
}

export function predictSoftmax(model: LinearClassifier, queries: Matrix): Required<Classification> {
  return classifyByScores(model.classes, linearClassScores(model, queries));
}

/** The class with the highest score. A tie goes to the earlier class. */
export function classifyByArgMax(model: LinearClassifier, queries: Matrix): Label[] {
  return linearClassScores(model, queries).map((scores) => model.classes[argMax(scores)]);
}

/** One least-squares fit for each class, to targets of 1 on its rows and 0 on the others. */
export function fitLeastSquaresClassifier(x: Matrix, y: readonly Label[]): LinearClassifier {
  checkLabels("y", y);
  const classes = classesOf(y);
  const indicators = classes.map((name) => y.map((label) => Number(label === name)));
  return classifierOf(classes, fitEachTarget(x, indicators));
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
