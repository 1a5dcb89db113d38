/** How far a linear classifier's score f = w·x + b may be from the optimum's, when an iterative solver found it. */
import type { Profile } from "../../core/declaration.js";
import { unitRoundoff } from "../judging/tolerances.js";

/** Evaluating a score rounds each of its terms, and a solver's own arithmetic a few times more. */
const ROUNDINGS = 8;

/**
 * τ·max(1, max|f*|), plus the rounding of the largest |b| + Σ|wⱼxⱼ|. Both maxima are over the rows and the queries.
 * A query whose true score is inside the band may be given either class.
 */
export function scoreBand(largestScore: number, largestTerms: number, profile: Profile): number {
  return profile.tolerance * Math.max(1, largestScore) + ROUNDINGS * unitRoundoff(profile) * largestTerms;
}
