/** The model that least squares, logistic regression and the SVM all fit. */
import type { Matrix, Vector } from "../../core/fields.js";
import { checkMatrix, demand } from "../math/arguments.js";
import { dot } from "../math/vectors.js";

export interface LinearModel {
  readonly weights: Vector;
  readonly bias: number;
}

export function checkPredictions(predictions: Vector): void {
  const at = predictions.findIndex((prediction) => !Number.isFinite(prediction));
  demand(at < 0, `queries[${at}]`, "gives the model a value that is not a finite number");
}

/** ŷ = w·x + b for each row. */
export function predictLinear({ weights, bias }: LinearModel, queries: Matrix): number[] {
  checkMatrix("queries", queries, weights.length);
  const predictions = queries.map((row) => dot(weights, row) + bias);
  checkPredictions(predictions);
  return predictions;
}

/** A trailing column of ones, whose weight is the bias. */
export function withOnes(x: Matrix): Matrix {
  return x.map((row) => [...row, 1]);
}
