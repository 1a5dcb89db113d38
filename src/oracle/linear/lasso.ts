/** Judges the lasso by its values at the rows, and at each query where all optima agree. */
import type contracts from "../../contract/linear/lasso.js";
import type { LassoInput, LassoOutput } from "../../contract/linear/lasso.js";
import type { Objective, OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { allOf, fail, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { exactDot, exactMean, exactSum, type Rational } from "../exact/rational.js";
import { near } from "../judging/expectations.js";
import { remembered } from "../judging/remembered.js";
import { largestSize, rangeOf, unitRoundoff } from "../judging/tolerances.js";
import { answeredLine, exactScoresAt, gapAlong, lineAt, scoreAt } from "./answered-model.js";
import { lassoOptimum } from "./lasso-optimum.js";
import { linearProblem } from "./least-squares.js";

/** Centring and evaluating each round the terms of a prediction a few times. */
const ROUNDINGS = 32;

export const lassoTruth = remembered((input: LassoInput) => {
  const optimum = lassoOptimum(input);
  const { weights, bias, means, freeDirections } = optimum;
  /** Whether every optimum has the same value at a point. */
  const isSettled = (point: Vector): boolean =>
    freeDirections.every((direction) => exactDot(direction, point).compare(exactDot(direction, means)) === 0);
  const points = [...input.x, ...input.queries.filter(isSettled)];
  return {
    ...optimum,
    isSettled,
    points,
    values: exactScoresAt(points, weights, bias),
    predictions: exactScoresAt(input.queries, weights, bias),
    rounded: { weights: weights.map((weight) => weight.toNumber()), bias: bias.toNumber() },
  };
});

/** How far a value of w·x + b may be from the optimum's. */
function bandOf(input: LassoInput, profile: Profile): number {
  const { points, values, rounded } = lassoTruth(input);
  const range = rangeOf([...input.y, ...values.map((value) => value.toNumber())]);
  const sizes = rounded.weights.map(Math.abs);
  const terms = largestSize(points.map((point) => scoreAt(sizes, point.map(Math.abs)))) + Math.abs(rounded.bias);
  const scale = profile.tier === "numerics" ? range : Math.max(1, range);
  return profile.tolerance * scale + ROUNDINGS * unitRoundoff(profile) * terms;
}

function predictionComparisons(input: LassoInput, band: number): Comparison[] {
  const { predictions, isSettled } = lassoTruth(input);
  if (input.queries.every(isSettled)) return [near("predictions", predictions, band)];
  return input.queries.flatMap((query, i) => (isSettled(query) ? near(["predictions", i], predictions[i], band) : []));
}

function expect(input: LassoInput, profile: Profile): Comparison[] {
  const { weights, bias, points } = lassoTruth(input);
  const band = bandOf(input, profile);
  const gaps = weights.map((_, j) => gapAlong(points, j));
  return [
    ...predictionComparisons(input, band),
    ...weights.flatMap((weight, j) => (gaps[j] > 0 ? near(["weights", j], weight, (2 * band) / gaps[j]) : [])),
    ...(points.some((point) => largestSize(point) === 0) ? [near("bias", bias, band)] : []),
  ];
}

function judgeModel(
  input: LassoInput,
  { weights, bias, predictions }: LassoOutput,
  profile: Profile,
): Verdict | undefined {
  const band = bandOf(input, profile);
  const truth = lassoTruth(input);
  const isUnique = truth.freeDirections.length === 0;
  const wrong = (field: "weights" | "bias", got: unknown, reason: string): Verdict =>
    fail(
      field,
      `expected ${field} ${isUnique ? "" : "such as "}${show(truth.rounded[field])}, got ${show(got)}${reason}`,
    );
  const tolerance = ` (the tolerance on a fitted value is ${roughly(band)})`;
  if (bias !== undefined && !Number.isFinite(bias)) return wrong("bias", bias, "");
  if (!weights) {
    // The bias is the value at the origin. Alone, it may be off by as much as the weights can tilt the plane there.
    const leverage =
      bias === undefined ? undefined : linearProblem(input).design.leverage([...input.x[0].map(() => 0), 1]);
    const allowed = band * Math.sqrt(input.x.length * (leverage ?? Number.POSITIVE_INFINITY));
    return bias !== undefined && Math.abs(bias - truth.rounded.bias) > allowed ? wrong("bias", bias, "") : undefined;
  }
  if (!weights.every(Number.isFinite)) return wrong("weights", weights, "");
  const values = exactScoresAt(truth.points, weights, bias ?? truth.bias);
  const errors = values.map((value, i) => value.minus(truth.values[i]).toNumber());
  if (!(rangeOf(errors) <= 2 * band)) return wrong("weights", weights, tolerance);
  if (bias !== undefined && largestSize(errors) > band) return wrong("bias", bias, tolerance);
  if (isUnique) return PASS;

  // Weights with the right fitted values are optimal if their penalty is the least too.
  const normOf = (list: Vector): Rational => exactSum(list.map(Math.abs));
  const excess = normOf(weights).minus(normOf(truth.rounded.weights)).times(input.l1);
  const meanY = exactMean(input.y).toNumber();
  if (excess.compare(normOf(input.y.map((target) => target - meanY)).times(band)) > 0)
    return wrong("weights", weights, ", which fit as well but have a larger ‖w‖₁");
  if (bias === undefined) return PASS;
  const own = exactScoresAt(input.queries, weights, bias).map((value) => value.toNumber());
  const allowed = 2 * band + profile.tolerance * largestSize(own);
  const stray = own.findIndex((value, i) => !(Math.abs(predictions[i] - value) <= allowed));
  if (stray < 0) return PASS;
  return fail(
    "predictions",
    `predictions[${stray}] is ${predictions[stray]}, but the weights and bias give ${own[stray]}`,
  );
}

function judge(input: LassoInput, output: LassoOutput, profile: Profile): Verdict {
  const comparisons = predictionComparisons(input, bandOf(input, profile));
  const predictions =
    comparisons.length > 0 ? meets(comparisons, output) : undecided("the optima disagree at every query");
  return allOf([predictions, judgeModel(input, output, profile)]);
}

function objective(input: LassoInput, output: LassoOutput, profile: Profile): Objective | undefined {
  const { x, y, l1, l2 = 0, queries } = input;
  const valueAt = (line: Vector): number => {
    const errors = x.map((row, i) => lineAt(line, row) - y[i]);
    const penalty = line.slice(0, -1).reduce((total, w) => total + l1 * Math.abs(w) + (l2 * w * w) / 2, 0);
    return scoreAt(errors, errors) / 2 + penalty;
  };
  const { weights, bias } = lassoTruth(input).rounded;
  const answered = answeredLine(output, queries, output.predictions, profile);
  const [least, start] = [valueAt([...weights, bias]), scoreAt(y, y) / 2];
  return answered && { name: "penalised squared error", value: valueAt(answered), least, start };
}

function solve(input: LassoInput): LassoOutput {
  const { predictions, rounded } = lassoTruth(input);
  return { predictions: predictions.map((value) => value.toNumber()), ...rounded };
}

export default { "lasso.fit": { solve, expect, judge, objective } } satisfies OraclesFor<typeof contracts>;
