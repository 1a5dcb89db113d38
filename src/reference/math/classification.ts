/** From a score for each class, the logarithm of its probability up to a constant, to a classifier's answer. */
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Label, Matrix } from "../../core/fields.js";
import { softmax } from "./activations.js";
import { argMax } from "./vectors.js";

/** A tie goes to the earlier class. */
export function classifyByScores(classes: readonly Label[], scores: Matrix): Required<Classification> {
  const predictions = scores.map((row, i) => {
    const best = argMax(row);
    if (Number.isFinite(row[best])) return classes[best];
    throw new RangeError(`queries[${i}]: has no finite score, as when its likelihood is 0 in every class`);
  });
  return { predictions, classes, probabilities: scores.map(softmax) };
}
