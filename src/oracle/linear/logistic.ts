/** Judges logistic and softmax regression by how far their scores are from the optimum's. */

import { type Classification, sortedClasses } from "../../contract/classifiers/probability-fields.js";
import type contracts from "../../contract/linear/logistic.js";
import type { LogisticInput, LogisticOutput, SoftmaxOutput } from "../../contract/linear/logistic.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { allOf, fail, PASS, type Verdict } from "../../core/verdict.js";
import {
  classificationComparisons,
  judgeClassification,
  preciseScores,
  roundedClassification,
} from "../judging/probabilities.js";
import { remembered } from "../judging/remembered.js";
import { boundsOf, largestSize, rangeOf } from "../judging/tolerances.js";
import { refined } from "./cross-entropy-digits.js";
import { type Optimum, optimumOf, type Problem, scoresAt } from "./cross-entropy-optimum.js";
import { scoreBand } from "./score-band.js";

/** Logistic regression scores one class against 0, and softmax regression scores every class. */
export type Link = "logistic" | "softmax";

export interface Truth {
  readonly classes: readonly Label[];
  /** The rows and then the queries, and each one's score for each class. */
  readonly points: Matrix;
  readonly scores: Matrix;
  /** How far off the difference of two classes' scores may be. */
  readonly band: number;
}

const optimaFor = remembered((_x: Matrix) => new Map<string, Optimum>());

function solved({ x, y, l2 }: LogisticInput, link: Link, { conventions: { bias } }: Profile) {
  const classes = sortedClasses(y);
  const positions = new Map(classes.map((name, k) => [name, k]));
  const problem: Problem = {
    x,
    members: y.map((name) => positions.get(name) as number),
    classes: classes.length,
    firstScored: Number(link === "logistic"),
    origin: x[0].map((_, j) => (bias === "free" ? x.reduce((total, row) => total + row[j], 0) / x.length : 0)),
    constant: Number(bias !== "none"),
    penalties: [...x[0].map(() => l2), bias === "free" ? 0 : l2],
  };
  const key = [link, l2, bias, problem.members].join();
  const optimum = optimaFor(x).get(key) ?? optimumOf(problem);
  optimaFor(x).set(key, optimum);
  return { classes, problem, optimum };
}

function bandOf(points: Matrix, scores: Matrix, weights: Matrix, biases: Vector, profile: Profile): number {
  const termsAt = (point: Vector): number =>
    largestSize(
      weights.map((row, k) =>
        row.reduce((total, weight, j) => total + Math.abs(weight * point[j]), Math.abs(biases[k])),
      ),
    );
  return scoreBand(largestSize(scores.map(rangeOf)), largestSize(points.map(termsAt)), profile);
}

/** The optimum in doubles. What the certificate leaves open is added to the band. */
export function truthOf(input: LogisticInput, link: Link, profile: Profile): Truth {
  const { classes, problem, optimum } = solved(input, link, profile);
  const points = [...input.x, ...input.queries];
  const scores = points.map((point) => scoresAt(problem, optimum.parameters, point));
  const width = problem.penalties.length;
  const weights = classes
    .slice(problem.firstScored)
    .map((_, k) => optimum.parameters.slice(k * width, (k + 1) * width - 1));
  const biases = scoresAt(
    problem,
    optimum.parameters,
    problem.origin.map(() => 0),
  ).slice(problem.firstScored);
  const band = bandOf(points, scores, weights, biases, profile) + largestSize(points.map(optimum.uncertaintyAt));
  return { classes, points, scores, band };
}

/** Half the band on each class's score lets a difference of two be off by all of it. */
function errorsOf(classes: readonly Label[], band: number): number[] {
  return classes.map(() => band / 2);
}

function precisely(input: LogisticInput, link: Link, profile: Profile, goal: number) {
  const { classes, problem, optimum } = solved(input, link, profile);
  const model = refined(problem, optimum, goal);
  const [biases, ...weights] = [model.biases, ...model.weights].map((row) => row.map((value) => value.toNumber() + 0));
  const queriesWith = (band: number) =>
    input.queries.map((query) => preciseScores(model.scoresAt(query), errorsOf(classes, band)));
  return { classes, model, weights, biases, queriesWith };
}

function solve(input: LogisticInput, link: Link, profile: Profile): Required<SoftmaxOutput> {
  const { classes, weights, biases, queriesWith } = precisely(input, link, profile, 1e-22);
  return { ...roundedClassification(classes, queriesWith(0)), weights, biases };
}

function expect(input: LogisticInput, link: Link, profile: Profile): Comparison[] {
  const { classes, model, weights, biases, queriesWith } = precisely(input, link, profile, 1e-35);
  const points = [...input.x, ...input.queries];
  const scores = points.map((point) => model.scoresAt(point).map((score) => score.toNumber()));
  return classificationComparisons(classes, queriesWith(bandOf(points, scores, weights, biases, profile)), profile);
}

/** Whether w·x + b is the log-odds of class `k` against class `l` at every point. Without a bias, any will do. */
function judgeLogOdds(
  { classes, points, scores, band }: Truth,
  k: number,
  l: number,
  weights: Vector,
  bias: number | undefined,
): Verdict {
  const errors = points.map(
    (point, i) => point.reduce((total, value, j) => total + value * weights[j], 0) - (scores[i][k] - scores[i][l]),
  );
  const { least, most } = boundsOf(errors);
  const shift = bias ?? -(least + most) / 2;
  const at = errors.findIndex((error) => !(Math.abs(error + shift) <= band));
  if (at < 0) return PASS;
  const expected = scores[at][k] - scores[at][l];
  const odds = `log-odds of ${expected} for ${show(classes[k])} against ${show(classes[l])} at ${show(points[at])}`;
  const given = bias === undefined ? "weights, with the best bias," : "weights and bias";
  return fail(
    "weights",
    `expected the ${given} to give ${odds}, got ${expected + errors[at] + shift} (the tolerance is ${roughly(band)})`,
  );
}

function judgeLine(
  truth: Truth,
  { classes, weights, bias }: LogisticOutput,
  fixedBias: number | undefined,
): Verdict | undefined {
  if (!weights) return undefined;
  const scoring = (k: number): Verdict => judgeLogOdds(truth, k, 1 - k, weights, bias ?? fixedBias);
  if (classes) return scoring(truth.classes.indexOf(classes[1]));
  // Without `classes`, the weights may score either.
  return scoring(0).status === "pass" ? PASS : scoring(1);
}

function judgePlanes(
  truth: Truth,
  { classes, weights, biases }: SoftmaxOutput,
  fixedBias: number | undefined,
): Verdict | undefined {
  if (!weights || !classes) return undefined;
  const positions = classes.map((name) => truth.classes.indexOf(name));
  const pair = (a: number, b: number): Verdict => {
    const difference = weights[a].map((weight, j) => weight - weights[b][j]);
    return judgeLogOdds(truth, positions[a], positions[b], difference, biases ? biases[a] - biases[b] : fixedBias);
  };
  return allOf(positions.flatMap((_, a) => positions.slice(0, a).map((_, b) => pair(a, b))));
}

function judgeWith<Output extends Classification>(
  link: Link,
  judgeParameters: (truth: Truth, output: Output, fixedBias: number | undefined) => Verdict | undefined,
) {
  return (input: LogisticInput, output: Output, profile: Profile): Verdict => {
    const truth = truthOf(input, link, profile);
    const errors = errorsOf(truth.classes, truth.band);
    const queries = truth.scores.slice(input.x.length).map((values) => ({ values, errors }));
    const answers = judgeClassification(truth.classes, queries, output, profile);
    if (answers.status === "fail") return answers;
    return allOf([answers, judgeParameters(truth, output, profile.conventions.bias === "none" ? 0 : undefined)]);
  };
}

export default {
  "logistic.fit": {
    solve(input, profile) {
      const { weights, biases, ...answers } = solve(input, "logistic", profile);
      return { ...answers, weights: weights[1], bias: biases[1] };
    },
    expect: (input, profile) => expect(input, "logistic", profile),
    judge: judgeWith("logistic", judgeLine),
  },
  "softmax.fit": {
    solve: (input, profile) => solve(input, "softmax", profile),
    expect: (input, profile) => expect(input, "softmax", profile),
    judge: judgeWith("softmax", judgePlanes),
  },
} satisfies OraclesFor<typeof contracts>;
