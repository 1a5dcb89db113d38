/**
 * Judges an SVM's predictions and scores. The optimal bias may be any in an interval, so each part of an answer narrows
 * that interval, and the answer is right if something is left.
 */
import { type Comparison, correctDigits } from "../../core/comparison.js";
import type { Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { fail, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { oneOf } from "../judging/expectations.js";
import { boundsOf, largestSize, rangeOf } from "../judging/tolerances.js";

export interface TrueScores {
  /** With the bias in the middle of its interval: at the rows, then at the queries. */
  readonly scores: Vector;
  /** Half the width of the interval of optimal biases. */
  readonly play: number;
  readonly band: number;
}

interface Answer {
  readonly predictions: Vector;
  readonly scores?: Vector;
}

/** Whether some shift of the bias is above these floors and below these ceilings, and those of every earlier call. */
type Admits = (floors: Vector, ceilings: Vector) => boolean;

export function biasShifts({ play, band }: TrueScores): Admits {
  let [least, most] = [-play, play];
  return (floors, ceilings) => {
    least = Math.max(least, boundsOf(floors).most - band);
    most = Math.min(most, boundsOf(ceilings).least + band);
    return least <= most;
  };
}

export function toleranceText({ band }: TrueScores): string {
  return `(the tolerance on a score is ${roughly(band)})`;
}

/** The failure, if there is one. `optimum` completes "the optimum has ...". */
export function judgeScores(
  truth: TrueScores,
  answer: Answer,
  admits: Admits,
  optimum: () => string,
): Verdict | undefined {
  const { predictions, scores } = answer;
  const atQueries = truth.scores.slice(-predictions.length);
  const thresholds = (sign: number): number[] =>
    atQueries.flatMap((score, i) => (predictions[i] === sign ? -score : []));
  if (!admits(thresholds(1), thresholds(-1))) {
    const expected = atQueries.map((score, i) => (Math.abs(score) <= truth.band ? predictions[i] : Math.sign(score)));
    return fail(
      "predictions",
      `expected predictions ${show(expected)}, got ${show(predictions)} (the optimum has ${optimum()})`,
    );
  }
  const errors = scores?.map((score, i) => score - atQueries[i]);
  if (!errors || admits(errors, errors)) return undefined;
  return fail("scores", `expected scores ${show(atQueries)}, got ${show(scores)} ${toleranceText(truth)}`);
}

/** For an answer in which nothing was found wrong. */
export function passUnlessOpen({ scores, band, play }: TrueScores, answer: Answer): Verdict {
  const isOpen = !answer.scores && largestSize(scores.slice(-answer.predictions.length)) <= band + play;
  return isOpen ? undecided("every query is so near the boundary that either class is right") : PASS;
}

/** An answer with scores is also graded, by how far they are from those of the nearest optimal bias. */
export function graded(verdict: Verdict, truth: TrueScores, { scores }: Answer): Verdict {
  if (!scores || verdict.status === "undecided") return verdict;
  if (verdict.status === "fail" && verdict.field !== "scores") return verdict;
  const errors = truth.scores.slice(-scores.length).map((score, i) => scores[i] - score);
  const error = Math.max(rangeOf(errors) / 2, largestSize(errors) - truth.play);
  return { ...verdict, digits: correctDigits(error, Math.max(1, largestSize(truth.scores))) };
}

export function classComparisons({ scores, band, play }: TrueScores, queries: number): Comparison[] {
  return scores
    .slice(-queries)
    .map((score, i) => oneOf(["predictions", i], Math.abs(score) <= band + play ? [-1, 1] : [Math.sign(score)]));
}
