/** What a classifier's own probabilities show, whatever the true ones are. */
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Profile } from "../../core/declaration.js";
import type { Stage } from "../../core/working.js";
import { sum } from "../../reference/math/vectors.js";

/** Each of two right probabilities may be off by the tolerance, so they can differ by twice as much. */
function slackOf({ tolerance }: Profile): number {
  return 2 * Math.max(tolerance, 1e-3);
}

export const PROBABILITY_STAGES: readonly Stage<unknown, Classification>[] = [
  {
    right: "each row of probabilities sums to 1",
    wrong: "a row of probabilities does not sum to 1",
    holds: (_, { probabilities }, profile) =>
      probabilities?.every((row) => Math.abs(sum(row) - 1) <= row.length * slackOf(profile)),
  },
  {
    right: "each prediction is the most probable class by the returned probabilities",
    wrong: "a prediction is not the most probable class by the returned probabilities",
    holds(_, { predictions, classes, probabilities }, profile) {
      if (!classes || !probabilities?.every((row) => row.every(Number.isFinite))) return undefined;
      return probabilities.every((row, i) => {
        const chosen = row[classes.indexOf(predictions[i])];
        return row.every((other) => other <= chosen + slackOf(profile));
      });
    },
  },
];
