/** Judges classifier metrics. Each is a fraction of two counts of rows, or a mean of such fractions. */
import type contracts from "../../contract/evaluation/metrics.js";
import type {
  BinaryMetricsInput,
  ConfusionInput,
  ConfusionOutput,
  MulticlassMetricsOutput,
} from "../../contract/evaluation/metrics.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets, type Step } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Label } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { show } from "../../core/show.js";
import { fail, type Verdict } from "../../core/verdict.js";
import { exactDot, exactMean, Rational } from "../exact/rational.js";
import { near, oneOf, sameMembersAs } from "../judging/expectations.js";
import { relativeSlack, unitRoundoff } from "../judging/tolerances.js";

/** `undefined` where 0/0 may arise, so that null, NaN and 0 are all right. */
type Score = Rational | undefined;

const MOST_ROWS_TIMES_CLASSES = 100_000_000;

function labelsOf({ actual, predicted }: ConfusionInput): Label[] {
  const labels = [...new Set([...actual, ...predicted])];
  if (labels.length * actual.length > MOST_ROWS_TIMES_CLASSES) throw new TooMuchWork("too many rows and classes");
  return labels;
}

function share(part: number, whole: number): Score {
  return whole === 0 ? undefined : Rational.of(part).over(whole);
}

function countOf(labels: readonly Label[], name: Label): number {
  return labels.reduce<number>((count, label) => count + Number(label === name), 0);
}

function predictionsFor({ actual, predicted }: ConfusionInput, name: Label): Label[] {
  return predicted.filter((_, i) => actual[i] === name);
}

function binaryScores(input: BinaryMetricsInput): Record<string, Score> {
  const { actual, predicted, positive } = input;
  const rows = actual.length;
  const [positives, alarms] = [countOf(actual, positive), countOf(predicted, positive)];
  const hits = countOf(predictionsFor(input, positive), positive);
  const rejections = rows - positives - alarms + hits;
  return {
    accuracy: share(hits + rejections, rows),
    precision: share(hits, alarms),
    recall: share(hits, positives),
    specificity: share(rejections, rows - positives),
    // As the harmonic mean of precision and recall, F1 is 0/0 without a hit.
    f1: hits === 0 ? undefined : share(2 * hits, positives + alarms),
    negativePredictiveValue: share(rejections, rows - alarms),
    falseOmissionRate: share(positives - hits, rows - alarms),
  };
}

function multiclassScores(input: ConfusionInput, { conventions }: Profile) {
  const { actual, predicted } = input;
  const labels = labelsOf(input);
  const scores = labels.map((positive) => binaryScores({ actual, predicted, positive }));
  const [precision, recall, f1] = ["precision", "recall", "f1"].map((name) => scores.map((one) => one[name]));
  const zeroed = (values: Score[]): Rational[] => values.map((value) => value ?? Rational.ZERO);
  const defined = (values: Score[]): Rational[] => values.filter((value) => value !== undefined);
  const counted = conventions.undefinedScores === "skipped" ? defined : zeroed;
  const right = actual.filter((name, i) => name === predicted[i]).length;
  const wrong = actual.length - right;
  const classCounts = labels.map((name) => countOf(actual, name));
  const averages: Record<string, Score> = {
    accuracy: share(right, actual.length),
    balancedAccuracy: exactMean(defined(recall)),
    macroPrecision: exactMean(counted(precision)),
    macroRecall: exactMean(counted(recall)),
    macroF1: exactMean(zeroed(f1)),
    weightedF1: exactDot(zeroed(f1), classCounts).over(actual.length),
    microF1: right === 0 ? undefined : share(2 * right, 2 * right + wrong + wrong),
  };
  return { labels, perClass: { precision, recall, f1 }, averages };
}

function expectScore(path: readonly Step[], score: Score, profile: Profile): Comparison {
  if (!score) return oneOf(path, [null, 0]);
  // The second term is for a small score that is computed as 1 minus its complement.
  return near(path, score, relativeSlack(profile) * score.toNumber() + 8 * unitRoundoff(profile));
}

function expectScores(scores: Record<string, Score>, profile: Profile): Comparison[] {
  return Object.entries(scores).map(([name, score]) => expectScore([name], score, profile));
}

function roundedScore(score: Score): number {
  return score?.toNumber() ?? 0;
}

function rounded(scores: Record<string, Score>): Record<string, number> {
  return Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, roundedScore(score)]));
}

function positionOf(name: Label): Step {
  return { positionOf: name, in: "labels" };
}

function matrixFor(input: ConfusionInput, labels: readonly Label[]): number[][] {
  return labels.map((row) => {
    const given = predictionsFor(input, row);
    return labels.map((column) => countOf(given, column));
  });
}

function solveConfusion(input: ConfusionInput): ConfusionOutput {
  const labels = labelsOf(input);
  return { labels, matrix: matrixFor(input, labels) };
}

function expectConfusion(input: ConfusionInput): Comparison[] {
  const { labels, matrix } = solveConfusion(input);
  const cells = matrix.flatMap((row, i) =>
    row.map((count, j) => oneOf(["matrix", positionOf(labels[i]), positionOf(labels[j])], [count])),
  );
  return [sameMembersAs("labels", labels), ...cells];
}

/** The same demand as `expectConfusion`, with a message that shows the whole matrix. */
function judgeConfusion(input: ConfusionInput, output: ConfusionOutput): Verdict {
  const labelled = meets([sameMembersAs("labels", labelsOf(input))], output);
  if (labelled.status === "fail") return labelled;
  const { labels, matrix } = output;
  const expected = matrixFor(input, labels);
  if (expected.every((row, i) => row.every((count, j) => count === matrix[i][j]))) return labelled;
  return fail("matrix", `for labels ${show(labels)}, expected matrix ${show(expected)}, got ${show(matrix)}`);
}

function solveMulticlass(input: ConfusionInput, profile: Profile): MulticlassMetricsOutput {
  const { labels, perClass, averages } = multiclassScores(input, profile);
  const lists = Object.entries(perClass).map(([name, scores]) => [name, scores.map(roundedScore)]);
  return { labels, ...Object.fromEntries(lists), ...rounded(averages) };
}

function expectMulticlass(input: ConfusionInput, profile: Profile): Comparison[] {
  const { labels, perClass, averages } = multiclassScores(input, profile);
  const each = Object.entries(perClass).flatMap(([name, scores]) =>
    scores.map((score, j) => expectScore([name, positionOf(labels[j])], score, profile)),
  );
  return [sameMembersAs("labels", labels), ...each, ...expectScores(averages, profile)];
}

export default {
  "metrics.confusion": { solve: solveConfusion, expect: expectConfusion, judge: judgeConfusion },
  "metrics.binary": {
    solve: (input) => rounded(binaryScores(input)),
    expect: (input, profile) => expectScores(binaryScores(input), profile),
  },
  "metrics.multiclass": { solve: solveMulticlass, expect: expectMulticlass },
} satisfies OraclesFor<typeof contracts>;
