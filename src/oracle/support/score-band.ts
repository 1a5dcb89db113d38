/** How far a linear classifier's score f = w·x + b may be from the optimum's, when an iterative solver found it. */
import type { Setting } from "../../contract/support/target.js";
import { unitRoundoff } from "./tolerances.js";

/** Evaluating a score rounds each of its terms, and a solver's own arithmetic a few times more. */
const ROUNDINGS = 8;

/**
 * τ·max(1, max|f*|), plus the rounding of the largest |b| + Σ|wⱼxⱼ|. Both maxima are over the rows and the queries.
 * A query whose true score is inside the band may be given either class.
 */
export function scoreBand(largestScore: number, largestTerms: number, setting: Setting): number {
  return setting.tolerance * Math.max(1, largestScore) + ROUNDINGS * unitRoundoff(setting) * largestTerms;
}
