/** The score w·x + b of a linear model, worked, and how far a right answer's scores may be from it. */
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet } from "../../core/working.js";
import type { LinearModel } from "../../reference/linear/linear-model.js";
import { dot, largestSize } from "../../reference/math/vectors.js";
import { tidySum } from "../agreement.js";

export type Pen = Omit<Sheet, "rightAnswer">;

/** Writes "`title` at 3 = 2 · 3 + 3 = 9". `exact` is the true score, where it is known. */
export function scoreAt(title: string, model: LinearModel, query: Vector, pen: Pen, exact?: number): number {
  const { step, each } = pen;
  const weights = step("a weight, when it is used on a query,", model.weights);
  const products = each(
    "a query's features",
    weights.map((weight, j) => weight * query[j]),
  );
  const bias = step("the bias in a prediction", model.bias);
  const score = step("w·x + b at a query", tidySum([...products, bias], exact));
  const { say } = pen;
  if (query.length === 1) say`${title} at ${query[0]} = ${weights[0]} · ${query[0]} + ${bias} = ${score}`;
  else say`${title} at ${query} = w·x + b = Σ ${products} + ${bias} = ${score}`;
  return score;
}

export function scoresOf({ weights, bias }: LinearModel, points: Matrix): number[] {
  return points.map((point) => dot(weights, point) + bias);
}

/** The tolerance twice, since both the model and a score may be off by it, and the rounding of the largest term. */
export function scoreSlack({ weights, bias }: LinearModel, points: Matrix, least: number, profile: Profile): number {
  const terms = largestSize(points.map((point) => dot(weights.map(Math.abs), point.map(Math.abs)))) + Math.abs(bias);
  const size = Math.max(least, largestSize(scoresOf({ weights, bias }, points)));
  return 2.1 * Math.max(profile.tolerance, 1e-3) * size + (profile.precision === "float32" ? 1e-2 : 1e-8) * terms;
}
