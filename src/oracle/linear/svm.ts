/**
 * Judges a linear SVM by its scores. The optimal w is unique but b may be any in an interval, so each part of an
 * answer narrows that interval, and the answer is right if something is left.
 */

import type contracts from "../../contract/linear/svm.js";
import type { SvmInput, SvmOutput } from "../../contract/linear/svm.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, correctDigits } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { fail, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { exactDot, exactSum, Rational } from "../exact/rational.js";
import { integerDot, scaledList, scaledTable } from "../exact/scaled.js";
import { near, oneOf } from "../judging/expectations.js";
import { remembered } from "../judging/remembered.js";
import { boundsOf, largestSize, lengthOf, rangeOf, relativeSlack, unitRoundoff } from "../judging/tolerances.js";
import { scoreBand } from "./score-band.js";
import { type SvmOptimum, svmOptimum } from "./svm-optimum.js";

/** The optimum with its bias in the middle of the interval. */
export interface SvmTruth extends SvmOptimum {
  readonly bias: Rational;
  /** Half the width of the interval of optimal biases. */
  readonly play: number;
  /** At the rows, then at the queries. */
  readonly exactScores: readonly Rational[];
  readonly scores: Vector;
  readonly band: number;
}

/** A generator solves a problem to aim its queries, and the judge then finds it solved. */
const optimaOf = remembered((_: Matrix) => new Map<string, SvmOptimum>());

function scoresAt(points: Matrix, weights: readonly (Rational | number)[], bias: Rational | number): Rational[] {
  const [table, model] = [scaledTable(points), scaledList([...weights, bias])];
  const offset = (model.integers.pop() as bigint) * table.scale;
  return table.integers.map(
    (point) => new Rational(integerDot(model.integers, point) + offset, model.scale * table.scale),
  );
}

export function svmTruth({ x, y, c, queries }: SvmInput, profile: Profile): SvmTruth {
  const key = `${profile.conventions.bias} ${c} ${y}`;
  const optimum = optimaOf(x).get(key) ?? svmOptimum(x, y, c, profile.conventions.bias);
  optimaOf(x).set(key, optimum);
  const [least, most] = optimum.biases;
  const [bias, play] = [least.plus(most).over(2), most.minus(least).toNumber() / 2];
  const points = [...x, ...queries];
  const exactScores = scoresAt(points, optimum.weights, bias);
  const scores = exactScores.map((score) => score.toNumber());
  const sizes = optimum.weights.map((weight) => Math.abs(weight.toNumber()));
  const terms = points.map((point) => point.reduce((total, value, j) => total + sizes[j] * Math.abs(value), 0));
  const band = scoreBand(largestSize(scores) + play, largestSize(terms) + Math.abs(bias.toNumber()), profile);
  return { ...optimum, bias, play, exactScores, scores, band };
}

function modelText({ weights, biases, play }: SvmTruth): string {
  const [least, most] = biases.map((bias) => bias.toNumber());
  return `weights ${show(weights.map((weight) => weight.toNumber()))} and ${play > 0 ? `any bias from ${least} to ${most}` : `bias ${least}`}`;
}

function errorsOf(points: Matrix, weights: readonly (Rational | number)[], bias: number, truth: SvmTruth): number[] {
  return scoresAt(points, weights, bias).map((score, i) => score.minus(truth.exactScores[i]).toNumber());
}

function judgeBounds({ c }: SvmInput, alphas: Vector, profile: Profile): Verdict {
  const slack = relativeSlack(profile) * c;
  const stray = alphas.findIndex((alpha) => !(alpha >= -slack && alpha <= c + slack));
  if (stray < 0) return PASS;
  return fail(
    "alphas",
    `alphas[${stray}] is ${alphas[stray]}, but every multiplier lies between 0 and c = ${c}`,
    "bounds",
  );
}

/** Multipliers need not be unique, so they are judged by the KKT conditions. */
function judgeAlphas({ x, y, c }: SvmInput, alphas: Vector, truth: SvmTruth, profile: Profile): Verdict {
  const expected = (): string =>
    `expected alphas such as ${show(truth.alphas.map((alpha) => alpha.toNumber()))}, got ${show(alphas)}`;
  const total = exactSum(truth.alphas).toNumber();
  const signed = alphas.map((alpha, i) => alpha * y[i]);
  const balance = exactSum(signed);
  const convention = profile.conventions.bias;
  if (convention === "free" && Math.abs(balance.toNumber()) > profile.tolerance * total) {
    return fail("alphas", `${expected()}, for which Σαy is ${roughly(balance.toNumber())} and not 0`);
  }
  // With a free bias, Σαy = 0 and w is the same about any origin. About a row, what is left of Σαy matters least.
  const origin = convention === "free" ? x[0] : x[0].map(() => 0);
  const weights = origin.map((start, j) =>
    exactDot(
      signed,
      x.map((row) => row[j]),
    ).minus(balance.times(start)),
  );
  const errors = errorsOf(x, weights, convention === "penalized" ? balance.toNumber() : 0, truth);
  const reach = largestSize(
    x.map((row) => lengthOf([...row.map((value, j) => value - origin[j]), Number(convention === "penalized")])),
  );
  const allowed = truth.band + 8 * unitRoundoff(profile) * total * reach * reach;
  if ((convention === "free" ? rangeOf(errors) / 2 : largestSize(errors)) > allowed) {
    return fail("alphas", `${expected()}, for which Σαyx is not the optimal w`);
  }
  const idle = alphas.findIndex((alpha, i) => {
    const excess = y[i] * truth.scores[i] - 1;
    return (
      (excess > 0 ? alpha : c - alpha) * (Math.abs(excess) - truth.play - 2 * truth.band) > profile.tolerance * total &&
      Math.abs(excess) > truth.play + 2 * truth.band
    );
  });
  return idle < 0 ? PASS : fail("alphas", `${expected()}: row ${idle} is off the margin, so its multiplier is 0 or c`);
}

function judgeAgainst(truth: SvmTruth, input: SvmInput, output: SvmOutput, profile: Profile): Verdict {
  const { band, play } = truth;
  const points = [...input.x, ...input.queries];
  const atQueries = truth.scores.slice(input.x.length);
  const { predictions, scores, weights, bias, alphas } = output;
  const bounds = alphas && judgeBounds(input, alphas, profile);
  if (bounds?.status === "fail") return bounds;

  // The shifts of the bias, from the middle of its interval, that every part of the answer so far agrees with.
  let [least, most] = [-play, play];
  const admits = (floors: Vector, ceilings: Vector): boolean => {
    least = Math.max(least, boundsOf(floors).most - band);
    most = Math.min(most, boundsOf(ceilings).least + band);
    return least <= most;
  };
  const thresholds = (sign: number): number[] =>
    atQueries.flatMap((score, i) => (predictions[i] === sign ? -score : []));
  if (!admits(thresholds(1), thresholds(-1))) {
    const expected = atQueries.map((score, i) => (Math.abs(score) <= band ? predictions[i] : Math.sign(score)));
    return fail(
      "predictions",
      `expected predictions ${show(expected)}, got ${show(predictions)} (the optimum has ${modelText(truth)})`,
    );
  }
  const tolerance = `(the tolerance on a score is ${roughly(band)})`;
  const scoreErrors = scores?.map((score, i) => score - atQueries[i]);
  if (scoreErrors && !admits(scoreErrors, scoreErrors))
    return fail("scores", `expected scores ${show(atQueries)}, got ${show(scores)} ${tolerance}`);
  const wrongModel = (field: string): Verdict =>
    fail(
      field,
      `expected ${modelText(truth)}, got ${show(weights)}${bias === undefined ? "" : ` and ${bias}`} ${tolerance}`,
    );
  if (weights && !weights.every(Number.isFinite)) return wrongModel("weights");
  if (bias !== undefined && !Number.isFinite(bias))
    return fail("bias", `expected ${modelText(truth)}, got bias ${bias}`);
  const errors = weights && errorsOf(points, weights, bias ?? truth.bias.toNumber(), truth);
  if (errors && !(rangeOf(errors) <= 2 * band)) return wrongModel("weights");
  if (errors && bias !== undefined && !admits(errors, errors)) return wrongModel("bias");

  const byAlphas = alphas && judgeAlphas(input, alphas, truth, profile);
  if (byAlphas?.status === "fail") return byAlphas;

  const isOpen = !scores && !weights && !alphas && atQueries.every((score) => Math.abs(score) <= band + play);
  return isOpen ? undecided("every query is so near the boundary that either class is right") : PASS;
}

/** An answer with scores is also graded, by how far they are from those of the nearest optimal bias. */
function judge(input: SvmInput, output: SvmOutput, profile: Profile): Verdict {
  const truth = svmTruth(input, profile);
  const verdict = judgeAgainst(truth, input, output, profile);
  const errors = output.scores?.map((score, i) => score - truth.scores[input.x.length + i]);
  if (!errors || verdict.status === "undecided") return verdict;
  if (verdict.status === "fail" && verdict.field !== "scores") return verdict;
  const error = Math.max(rangeOf(errors) / 2, largestSize(errors) - truth.play);
  return { ...verdict, digits: correctDigits(error, Math.max(1, largestSize(truth.scores))) };
}

function expect(input: SvmInput, profile: Profile): Comparison[] {
  const truth = svmTruth(input, profile);
  const { band, play, weights } = truth;
  const points = [...input.x, ...input.queries];
  const classes = truth.scores
    .slice(input.x.length)
    .map((score, i) => oneOf(["predictions", i], Math.abs(score) <= band + play ? [-1, 1] : [Math.sign(score)]));
  // Two points that differ in one feature alone bound the error of its weight, and a point at the origin that of b.
  const gapAlong = (j: number): number =>
    largestSize(
      points.flatMap((a) =>
        points.flatMap((b) => (a.every((value, other) => other === j || value === b[other]) ? a[j] - b[j] : [])),
      ),
    );
  const hasOrigin = points.some((point) => point.every((value) => value === 0));
  return [
    ...classes,
    near("scores", truth.exactScores.slice(input.x.length), band + play),
    ...weights.flatMap((weight, j) => (gapAlong(j) > 0 ? near(["weights", j], weight, (2 * band) / gapAlong(j)) : [])),
    ...(hasOrigin ? [near("bias", truth.bias, band + play)] : []),
    // Any multipliers lie in [0, c].
    near(
      "alphas",
      input.y.map(() => Rational.of(input.c).over(2)),
      input.c * (0.5 + relativeSlack(profile)),
    ),
  ];
}

function solve(input: SvmInput, profile: Profile): SvmOutput {
  const { weights, bias, alphas, scores } = svmTruth(input, profile);
  const atQueries = scores.slice(input.x.length);
  return {
    predictions: atQueries.map((score) => (score > 0 ? 1 : -1)),
    scores: atQueries,
    weights: weights.map((weight) => weight.toNumber()),
    bias: bias.toNumber(),
    alphas: alphas.map((alpha) => alpha.toNumber()),
  };
}

export default { "svm.fit": { solve, expect, judge } } satisfies OraclesFor<typeof contracts>;
