import type contracts from "../../contract/evaluation/ranking.js";
import type { RankingInput, RankingOutput } from "../../contract/evaluation/ranking.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import reference, { thresholdCounts } from "../../reference/evaluation/ranking.js";
import { classesOf } from "../../reference/math/labels.js";
import { indices, sum } from "../../reference/math/vectors.js";
import { atSizes, undeclaredFloat32 } from "../generic/changes.js";
import { staleField } from "../generic/requests.js";

const { run: rank } = reference["metrics.ranking"];

function withScores(change: (score: number) => number) {
  return (input: RankingInput): RankingOutput => rank({ ...input, scores: input.scores.map(change) });
}

/** Every row is a threshold of its own. Of two tied rows, the one with the greater `key` counts as the higher. */
function untied(key: (row: number, input: RankingInput) => number) {
  return (input: RankingInput): RankingOutput => {
    const { scores } = input;
    const order = indices(scores.length).sort((a, b) => scores[a] - scores[b] || key(a, input) - key(b, input));
    return rank({ ...input, actual: order.map((i) => input.actual[i]), scores: indices(scores.length) });
  };
}

/** The area as the share of pairs that the positive row wins, where a tie is worth `tie`. */
export function byPairs(tie: number) {
  return ({ actual, scores, positive }: RankingInput): RankingOutput => {
    const [highs, lows] = [true, false].map((side) => scores.filter((_, i) => (actual[i] === positive) === side));
    const wins = highs.map((high) => sum(lows.map((low) => (high === low ? tie : Number(high > low)))));
    return { rocAuc: sum(wins) / (highs.length * lows.length) };
  };
}

/** An average precision in which each rise in recall is multiplied by another height. */
function withHeight(height: (precisions: Vector, at: number) => number) {
  return (input: RankingInput): RankingOutput => {
    const counts = thresholdCounts(input.actual, input.scores, input.positive);
    const precisions = counts.map(({ tp, fp }) => tp / (tp + fp));
    const rises = counts.map(({ tp }, at) => tp - (counts[at - 1]?.tp ?? 0));
    const total = sum(rises.map((rise, at) => rise * height(precisions, at)));
    return { ...rank(input), averagePrecision: total / sum(rises) };
  };
}

const ONE_THRESHOLD = "Sort the rows, and take all that have the same score in one step.";
const EVERY_SCORE = "Use each distinct score as a threshold, just as it is given.";

export default {
  "metrics.ranking": [
    {
      name: "lowest-first",
      mistake: "a low score is taken to speak for the positive class",
      cure: "Sort from the highest score down.",
      run: withScores((score) => -score),
    },
    {
      name: "ignores-positive",
      mistake: "the greater label is taken as the positive class",
      cure: "Compare each label with `positive`.",
      run: (input) => rank({ ...input, positive: classesOf(input.actual)[1] }),
    },
    {
      name: "never-below-half",
      mistake: "an area below ½ is replaced by 1 less that area",
      cure: "Keep the direction fixed: scores can be worse than chance.",
      run(input) {
        const { rocAuc, averagePrecision } = rank(input);
        return { rocAuc: Math.max(rocAuc, 1 - rocAuc), averagePrecision };
      },
    },
    {
      name: "ties-by-position",
      mistake: "tied scores are taken one row at a time, in the order of the input",
      cure: ONE_THRESHOLD,
      run: untied((row) => -row),
      otherRuns: [untied((row) => row)],
    },
    {
      name: "ties-by-class",
      mistake: "tied scores are sorted by class, and taken one row at a time",
      cure: ONE_THRESHOLD,
      run: untied((row, { actual, positive }) => Number(actual[row] === positive)),
      otherRuns: [untied((row, { actual, positive }) => Number(actual[row] !== positive))],
    },
    {
      name: "ties-only-side-by-side",
      mistake: "equal scores share a rank only when they are neighbours in the input",
      cure: "Look for equal scores after sorting.",
      run(input) {
        const { scores } = input;
        const runs = scores.map((score, row) => scores.findLastIndex((other, i) => i < row && other !== score));
        const isBelow = (a: number, b: number): boolean => (scores[a] - scores[b] || runs[a] - runs[b]) < 0;
        return rank({ ...input, scores: scores.map((_, row) => scores.filter((_, i) => isBelow(i, row)).length) });
      },
    },
    {
      name: "tie-is-not-half",
      mistake: "a tied pair counts as a whole loss or a whole win",
      cure: "Count it as half a win.",
      ...atSizes([0, 1], byPairs),
    },
    {
      name: "hard-predictions",
      mistake: "the scores are turned into predictions at 0.5 first",
      cure: EVERY_SCORE,
      run: withScores((score) => Number(score >= 0.5)),
      otherRuns: [withScores((score) => Number(score > 0.5))],
    },
    {
      name: "grid-of-thresholds",
      mistake: "the thresholds are a fixed grid, so close scores are tied",
      cure: EVERY_SCORE,
      ...atSizes([1e6, 1000, 200, 100, 10], (steps) => withScores((score) => Math.floor(score * steps))),
    },
    {
      name: "sigmoid-first",
      mistake: "the scores go through a sigmoid, which rounds large ones to the same value",
      cure: EVERY_SCORE,
      run: withScores((score) => 1 / (1 + Math.exp(-score))),
    },
    {
      name: "trapezoids",
      mistake: "the average precision is the area of trapezoids under the precision-recall curve",
      cure: "Multiply each rise in recall by the precision at its own threshold.",
      run: withHeight((precisions, at) => (precisions[at] + (precisions[at - 1] ?? 1)) / 2),
    },
    {
      name: "interpolated-precision",
      mistake: "each precision is replaced by the best one at that threshold or a lower one",
      cure: "Use the precision as it is. The interpolated form is another metric, used in object detection.",
      run: withHeight((precisions, at) => precisions.slice(at).reduce((a, b) => Math.max(a, b))),
    },
    {
      name: "precision-before",
      mistake: "each rise in recall is multiplied by the precision at the threshold before",
      cure: "Count a threshold's own rows before taking its precision.",
      run: withHeight((precisions, at) => precisions[at - 1] ?? 1),
    },
    staleField(rank, "scores"),
    undeclaredFloat32(rank),
  ],
} satisfies FaultsFor<typeof contracts>;
