/** Plain batch gradient descent from zero, as a course teaches it: a fixed rate and a fixed number of steps. */
import type { LeastSquaresInput, LeastSquaresOutput } from "../../contract/linear/least-squares.js";
import type { LogisticInput } from "../../contract/linear/logistic.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { answerWith } from "../../faults/linear/least-squares.js";
import { withOnes } from "../../reference/linear/least-squares.js";
import type { LogisticModel } from "../../reference/linear/logistic.js";
import { classesOf } from "../../reference/math/labels.js";
import { dot, mean, transpose } from "../../reference/math/vectors.js";

/** Past this, further steps change nothing that a tolerance can see. */
const SETTLED = 1e-7;

interface Descent {
  readonly rate: number;
  readonly steps: number;
  /** The derivative of row i's loss by its score. */
  slope(score: number, i: number): number;
  /** The penalty on every parameter but the last. */
  readonly l2?: number;
}

/** Descends the mean loss. */
function descend(rows: Matrix, { rate, steps, slope, l2 = 0 }: Descent): Vector {
  let parameters = rows[0].map(() => 0);
  for (let step = 0; step < steps; step++) {
    const gradient = parameters.map((value, j) => (j < parameters.length - 1 ? l2 * value : 0));
    for (let i = 0; i < rows.length; i++) {
      const factor = slope(dot(rows[i], parameters), i);
      for (let j = 0; j < gradient.length; j++) gradient[j] += factor * rows[i][j];
    }
    if (gradient.every((value) => Math.abs(value) < SETTLED)) break;
    parameters = parameters.map((value, j) => value - (rate * gradient[j]) / rows.length);
  }
  return parameters;
}

export function leastSquaresByDescent(rate: number): (input: LeastSquaresInput) => LeastSquaresOutput {
  return ({ x, y, queries }) => {
    const means = transpose(x).map((column) => mean(column));
    const spreads = transpose(x).map((column, j) => Math.sqrt(mean(column.map((value) => (value - means[j]) ** 2))));
    const rows = withOnes(x.map((row) => row.map((value, j) => (value - means[j]) / spreads[j])));
    const parameters = descend(rows, { rate, steps: 5000, slope: (score, i) => score - y[i] });
    const weights = spreads.map((spread, j) => parameters[j] / spread);
    return answerWith({ weights, bias: parameters[weights.length] - dot(weights, means) }, queries);
  };
}

export function logisticByDescent({ x, y, l2 }: LogisticInput): LogisticModel {
  const classes = classesOf(y);
  const slope = (score: number, i: number): number => 1 / (1 + Math.exp(-score)) - Number(y[i] === classes[1]);
  const parameters = descend(withOnes(x), { rate: 0.1, steps: 10_000, slope, l2 });
  return { classes, weights: parameters.slice(0, -1), bias: parameters[parameters.length - 1] };
}
