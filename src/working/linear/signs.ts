/** The last step of an SVM, from scores to classes. */
import type { Vector } from "../../core/fields.js";
import type { Stage } from "../../core/working.js";
import { largestSize } from "../../reference/math/vectors.js";
import type { Pen } from "./scores.js";

export function signsOf(scores: Vector, { say, step }: Pen): (-1 | 1)[] {
  const threshold = step("the threshold of 0 on the score", 0);
  const predictions = scores.map((score) => (step("the test that a score is positive", score > threshold) ? 1 : -1));
  say`predictions = the signs of the scores = ${predictions}${scores.includes(0) ? ", and a score of 0 may have either" : ""}`;
  return predictions;
}

export const signsStage: Stage<unknown, { readonly predictions: Vector; readonly scores?: Vector }> = {
  right: "each prediction is the sign of its returned score",
  wrong: "a prediction is not the sign of its returned score",
  holds(_, { predictions, scores }, { tolerance }) {
    if (!scores?.every(Number.isFinite)) return undefined;
    const opposed = scores.filter((score, i) => score * predictions[i] < 0);
    // Near the boundary either class is right.
    if (largestSize(opposed) > 2 * tolerance * Math.max(1, largestSize(scores))) return false;
    return opposed.length === 0 || undefined;
  },
};
