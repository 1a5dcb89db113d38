/** What holds for predictions that are a vote or a mean of some training rows, whichever rows those are. */
import type { Profile } from "../../core/declaration.js";
import type { Label, Vector } from "../../core/fields.js";
import type { Stage } from "../../core/working.js";
import { boundsOf } from "../../oracle/judging/tolerances.js";
import { meanRule } from "../../oracle/trees/tree-leaves.js";

export interface Targets {
  readonly y: Vector;
  readonly trees?: number;
  readonly samples?: readonly Vector[];
}

/** More than rounding can move a mean of the targets, or a mean of such means. */
export function meanSlack({ y, trees = 0, samples = [] }: Targets, profile: Profile): number {
  const rows = samples.reduce((most, sample) => Math.max(most, sample.length), y.length);
  return 3 * meanRule(y, profile, rows + trees).tolerance;
}

export const KNOWN_LABELS: Stage<{ y: readonly Label[] }, { predictions: readonly Label[] }> = {
  right: "each prediction is one of the training labels",
  wrong: "a prediction is none of the training labels",
  holds: ({ y }, { predictions }) => new Set(predictions).isSubsetOf(new Set(y)),
};

export const WITHIN_TARGETS: Stage<Targets, { predictions: Vector }> = {
  right: "each prediction lies within the range of the targets",
  wrong: "a prediction lies outside the range of the targets, so it is not a mean of them",
  holds(input, { predictions }, profile) {
    const [{ least, most }, slack] = [boundsOf(input.y), meanSlack(input, profile)];
    return predictions.every((value) => value >= least - slack && value <= most + slack);
  },
};
