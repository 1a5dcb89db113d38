/** Judges a kernel SVM by its scores, which are unique but for the bias. */
import type contracts from "../../contract/linear/kernel-svm.js";
import { DEFAULT_DEGREE, type KernelSvmInput, type KernelSvmOutput } from "../../contract/linear/kernel-svm.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { show } from "../../core/show.js";
import type { Verdict } from "../../core/verdict.js";
import { decay, fixed, fixedDot, settled } from "../exact/fixed-point.js";
import { precise } from "../exact/precise.js";
import { magnitude, Rational } from "../exact/rational.js";
import { integerDot, integerSquaredDistance, scaledTable } from "../exact/scaled.js";
import { near } from "../judging/expectations.js";
import { remembered } from "../judging/remembered.js";
import { largestSize } from "../judging/tolerances.js";
import { dualOptimum, type KernelTable } from "./kernel-dual.js";
import { scoreBand } from "./score-band.js";
import { biasShifts, classComparisons, graded, judgeScores, passUnlessOpen, type TrueScores } from "./svm-scores.js";

/** Counted in products, so that a verdict does not depend on the machine. It is a few seconds. */
const MOST_WORK = 2e7;
/** About what one value of a kernel costs. */
const PRODUCTS_PER_VALUE = 40;

/** Each value is worked out when it is first needed, and once for each distance or dot product. */
function kernelTable({ x, queries, kernel, gamma, degree = DEFAULT_DEGREE }: KernelSvmInput): KernelTable {
  const { integers, scale } = scaledTable([...x, ...queries]);
  const factor = Rational.of(gamma).over(scale * scale);
  const [columns, values] = [new Map<number, bigint[]>(), new Map<bigint, bigint>()];
  let work = 0;
  function spend(products: number): void {
    work += products;
    if (work > MOST_WORK) throw new TooMuchWork("the kernel SVM's optimum takes too many steps at this size");
  }
  function valueAt(measure: bigint): bigint {
    spend(PRODUCTS_PER_VALUE);
    const scaled = factor.times(measure);
    return kernel === "rbf" ? decay(fixed(scaled)) : fixed(scaled.plus(1).power(degree));
  }
  const measureOf = kernel === "rbf" ? integerSquaredDistance : integerDot;
  const columnOf = (row: number): bigint[] =>
    integers.map((point) => values.getOrInsertComputed(measureOf(integers[row], point), valueAt));
  return { spend, column: (row) => columns.getOrInsertComputed(row, columnOf) };
}

/** The optimum, with its bias in the middle of the interval. Scores are at the rows, and then at the queries. */
export const kernelOptimum = remembered((input: KernelSvmInput) => {
  const { x, y, c, queries } = input;
  const table = kernelTable(input);
  const { coefficients, sums, biases } = dualOptimum(table, y, c, x.length + queries.length);
  const bias = (biases[0] + biases[1]) / 2n;
  const exactScores = sums.map((sum) => settled(sum + bias));
  const rounded = (value: bigint): number => settled(value).toNumber();
  const support = [...x.keys()].filter((i) => coefficients[i] !== 0n);
  const sizes = support.map((i) => magnitude(coefficients[i]));
  const terms = sums.map((_, point) =>
    fixedDot(
      sizes,
      support.map((i) => magnitude(table.column(i)[point])),
    ),
  );
  return {
    exactScores,
    scores: exactScores.map((score) => score.toNumber()),
    alphas: coefficients.map((coefficient) => rounded(magnitude(coefficient))),
    bias: rounded(bias),
    play: Math.max(0, rounded(biases[1] - bias)),
    largestTerms: largestSize(terms.map(rounded)) + Math.abs(rounded(bias)),
  };
});

export function kernelTruth(input: KernelSvmInput, profile: Profile): TrueScores {
  const { scores, play, largestTerms } = kernelOptimum(input);
  return { scores, play, band: scoreBand(largestSize(scores) + play, largestTerms, profile) };
}

function atQueries({ x }: KernelSvmInput, scores: Vector): Vector {
  return scores.slice(x.length);
}

function judge(input: KernelSvmInput, output: KernelSvmOutput, profile: Profile): Verdict {
  const truth = kernelTruth(input, profile);
  const optimum = (): string => `scores ${show(atQueries(input, truth.scores))}`;
  const verdict = judgeScores(truth, output, biasShifts(truth), optimum) ?? passUnlessOpen(truth, output);
  return graded(verdict, truth, output);
}

function expect(input: KernelSvmInput, profile: Profile): Comparison[] {
  const truth = kernelTruth(input, profile);
  const scores = kernelOptimum(input).exactScores.slice(input.x.length).map(precise);
  return [...classComparisons(truth, input.queries.length), near("scores", scores, truth.band + truth.play)];
}

function solve(input: KernelSvmInput): KernelSvmOutput {
  const scores = atQueries(input, kernelOptimum(input).scores);
  return { predictions: scores.map((score) => (score > 0 ? 1 : -1)), scores };
}

export default { "kernelSvm.fit": { solve, expect, judge } } satisfies OraclesFor<typeof contracts>;
