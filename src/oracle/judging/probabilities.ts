/**
 * Judges a classifier whose probabilities are the softmax of its scores. Each score has an allowed error, and an answer
 * passes if scores within those errors could give it.
 */
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import { type Comparison, correctDigits, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { allOf, fail, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { Precise } from "../exact/precise.js";
import { near, oneOf, sameMembersAs, type Truth } from "./expectations.js";
import { boundsOf, relativeSlack, unitRoundoff } from "./tolerances.js";

/** One query's true score for each class, which may be −Infinity, and how far off each may be. */
export interface Scores {
  readonly values: Vector;
  readonly errors: Vector;
}

/** One query's probabilities in high precision, for answers that are written down. */
export interface PreciseScores {
  readonly probabilities: readonly Truth[];
  /** The same on every engine, which can make them slow. */
  scores(): Scores;
}

/** The positions of the classes that may have the highest score. A score that overflowed leaves every class open. */
export function contenders({ values, errors }: Scores): number[] {
  const surest = values.reduce((most, value, k) => Math.max(most, value - errors[k]), Number.NEGATIVE_INFINITY);
  return [...values.keys()].filter((k) => !(values[k] + errors[k] < surest));
}

/** A probability when its own score is raised by its error and the others are lowered: `push` is 1, 0 or −1. */
function probability({ values, errors }: Scores, k: number, push: number, exp = Math.exp): number {
  let total = 1;
  for (let j = 0; j < values.length; j++) {
    if (j === k || values[j] === Number.NEGATIVE_INFINITY) continue;
    total += exp(values[j] - values[k] - push * (errors[j] + errors[k]));
  }
  return 1 / total;
}

/**
 * The least and the most that each class's probability may be. Beside the scores' errors, log-sum-exp adds
 * ln(1 / the top probability) to the top score, and rounding can lose any part of that.
 */
function probabilityRanges(scores: Scores, profile: Profile, exp = Math.exp): { least: number; most: number }[] {
  const [lows, highs] = [-1, 1].map((push) => scores.values.map((_, k) => probability(scores, k, push, exp)));
  const top = argMaxOf(scores.values);
  const lost = exp(Math.min(4 * unitRoundoff(profile) * Math.abs(scores.values[top]), 1 / lows[top] - 1));
  const slack = relativeSlack(profile);
  return lows.map((low, k) => ({ least: low / lost - slack, most: Math.min(1, highs[k] * lost) + slack }));
}

function argMaxOf(values: Vector): number {
  return values.indexOf(boundsOf(values).most);
}

export function preciseScores(scores: readonly Precise[], errors: Vector): PreciseScores {
  const highest = scores.reduce((a, b) => Precise.max(a, b));
  const shifted = scores.map((score) => score.minus(highest));
  // e^−800 is 0 in a double, and decimal.js is slow on far smaller exponents.
  const odds = shifted.map((score) => (score.lt(-800) ? new Precise(0) : score.exp()));
  const total = odds.reduce((a, b) => a.plus(b));
  return {
    probabilities: odds.map((one) => one.div(total)),
    scores: () => ({ values: scores.map((score) => score.toNumber()), errors }),
  };
}

export function roundedClassification(
  classes: readonly Label[],
  queries: readonly PreciseScores[],
): Required<Classification> {
  const probabilities = queries.map((query) => query.probabilities.map((one) => one.toNumber()));
  return { predictions: probabilities.map((row) => classes[argMaxOf(row)]), classes, probabilities };
}

/** `Math.exp` differs between engines in its last bit, which a golden file must not. */
function portableExp(value: number): number {
  return new Precise(Math.max(-800, Math.min(800, value))).exp().toNumber();
}

export function classificationComparisons(
  classes: readonly Label[],
  queries: readonly PreciseScores[],
  profile: Profile,
): Comparison[] {
  const scores = queries.map((query) => query.scores());
  const predictions = scores.map((one, i) =>
    oneOf(
      ["predictions", i],
      contenders(one).map((k) => classes[k]),
    ),
  );
  const probabilities = queries.flatMap((query, i) =>
    probabilityRanges(scores[i], profile, portableExp).map(({ least, most }, k) => {
      const truth = query.probabilities[k];
      const tolerance = Math.max(most - truth.toNumber(), truth.toNumber() - least);
      return near(["probabilities", i, { positionOf: classes[k], in: "classes" }], truth, tolerance);
    }),
  );
  return [...predictions, sameMembersAs("classes", classes), ...probabilities];
}

function judgePredictions(classes: readonly Label[], queries: readonly Scores[], got: readonly Label[]): Verdict {
  const allowed = queries.map((scores) => contenders(scores).map((k) => classes[k]));
  const expected = got.map((name, i) => (allowed[i].includes(name) ? name : allowed[i][0]));
  const at = expected.findIndex((name, i) => name !== got[i]);
  if (at >= 0) {
    const where = got.length > 4 ? ` (they first differ at position ${at})` : "";
    return fail("predictions", `expected predictions ${show(expected)}, got ${show(got)}${where}`);
  }
  const isOpen = classes.length > 1 && allowed.every((names) => names.length === classes.length);
  return isOpen ? undecided("every class is tied at every query") : PASS;
}

function judgeProbabilities(
  classes: readonly Label[],
  queries: readonly Scores[],
  { classes: order, probabilities = [] }: Classification,
  profile: Profile,
): Verdict {
  if (probabilities[0].length !== classes.length) {
    return fail("probabilities", `expected ${classes.length} probabilities a query, got ${probabilities[0].length}`);
  }
  const ranges = queries.map((scores) => probabilityRanges(scores, profile));
  const fits = (i: number, column: number, k: number): boolean => {
    const got = probabilities[i][column];
    // A bound that is NaN, from a score that overflowed, excludes nothing.
    const { least, most } = ranges[i][k];
    return !(got < least || got > most || (Number.isNaN(got) && !Number.isNaN(least + most)));
  };
  const positions = [...classes.keys()];
  const isColumnOf = (column: number, k: number): boolean => queries.every((_, i) => fits(i, column, k));
  // Without `classes` the order is unknown, so it is enough that columns and classes can be paired.
  const canBePaired = (): boolean =>
    positions.every((a) => positions.some((b) => isColumnOf(a, b)) && positions.some((b) => isColumnOf(b, a)));
  const columns = (order ?? classes).map((name) => classes.indexOf(name));
  const truthAt = (i: number): number[] => columns.map((k) => probability(queries[i], k, 0));
  const errorAt = (i: number): number =>
    truthAt(i).reduce((most, truth, column) => Math.max(most, Math.abs(truth - probabilities[i][column])), 0);
  const at = queries.findIndex((_, i) => !columns.every((k, column) => fits(i, column, k)));
  if (at >= 0 && !order && canBePaired()) return PASS;
  const largestError = queries.reduce((most, _, i) => Math.max(most, errorAt(i)), 0);
  const digits = correctDigits(largestError, 1);
  if (at < 0) return { status: "pass", digits };
  const excess = Number.isFinite(errorAt(at)) ? ` (off by ${roughly(errorAt(at))})` : "";
  const message = `expected probabilities[${at}] ${show(truthAt(at))}, got ${show(probabilities[at])}${excess}`;
  return { ...fail("probabilities", message), digits };
}

export function judgeClassification(
  classes: readonly Label[],
  queries: readonly Scores[],
  output: Classification,
  profile: Profile,
): Verdict {
  const predictions = judgePredictions(classes, queries, output.predictions);
  const names = meets([sameMembersAs("classes", classes)], output);
  if (predictions.status === "fail") return predictions;
  if (names.status === "fail") return names;
  return allOf([predictions, output.probabilities && judgeProbabilities(classes, queries, output, profile)]);
}
