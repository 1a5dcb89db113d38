/** Judges least squares by the normal equations, which every minimiser meets and nothing else does. */
import type contracts from "../../contract/linear/least-squares.js";
import type { LeastSquaresInput, LeastSquaresOutput, PolynomialInput } from "../../contract/linear/least-squares.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { allOf, fail, undecided, type Verdict } from "../../core/verdict.js";
import { type Exact, Rational } from "../exact/rational.js";
import { near } from "../judging/expectations.js";
import { remembered } from "../judging/remembered.js";
import { type LinearFit, type LinearProblem, linearFit, predictionComparisons } from "./linear-fit.js";
import { Design, unscaled, valueAt } from "./normal-equations.js";

type Rows = readonly (readonly Exact[])[];

export function problemOf(rows: Rows, queries: Rows): LinearProblem {
  return { rows, queries, design: new Design(rows[0].map((_, j) => rows.map((row) => row[j]))) };
}

/** The bias is the weight of a trailing column of ones. */
export const linearProblem = remembered(({ x, queries, intercept = true }: Omit<LeastSquaresInput, "y">) => {
  const extended = (rows: Rows): Rows => (intercept ? rows.map((row) => [...row, 1]) : rows);
  return problemOf(extended(x), extended(queries));
});

export function exactPowers(values: readonly Exact[], degree: number): Rows {
  return values.map((value) => Array.from({ length: degree + 1 }, (_, power) => Rational.of(value).power(power)));
}

export const polynomialProblem = remembered(({ x, degree, queries }: PolynomialInput) =>
  problemOf(exactPowers(x, degree), exactPowers(queries, degree)),
);

export function roundedSolution(
  { design, queries }: LinearProblem,
  y: Vector,
): { predictions: number[]; weights: number[] } {
  const solution = design.solve(y);
  return {
    predictions: queries.map((query) => valueAt(solution, query).toNumber()),
    weights: unscaled(solution).map((weight) => weight.toNumber()),
  };
}

function parameterComparisons({ x, intercept = true }: Omit<LeastSquaresInput, "y">, fit: LinearFit): Comparison[] {
  const tolerances = fit.weightTolerances();
  const features = x[0].length;
  const fixedBias = intercept ? [] : [near("bias", Rational.ZERO, 0)];
  if (!tolerances) return fixedBias;
  const weights = near("weights", fit.weights.slice(0, features), tolerances.slice(0, features));
  return [weights, ...(intercept ? [near("bias", fit.weights[features], tolerances[features])] : fixedBias)];
}

function judgeParameters(
  input: Omit<LeastSquaresInput, "y">,
  output: LeastSquaresOutput,
  fit: LinearFit,
): Verdict | undefined {
  const { weights, bias } = output;
  if (input.intercept === false) {
    if (bias !== undefined && bias !== 0) return fail("bias", `expected bias 0, since intercept is false, got ${bias}`);
    return weights && fit.judgeWeights("weights", weights);
  }
  if (weights && bias !== undefined) return fit.judgeWeights("weights and bias", [...weights, bias]);
  // One without the other gives no fitted values, so it is held to the bounds that those imply.
  return weights || bias !== undefined ? meets(parameterComparisons(input, fit), output) : undefined;
}

/** These three take the targets apart from the rest, so that several outputs can share one design. */
export function solveLinear(input: Omit<LeastSquaresInput, "y">, y: Vector): Required<LeastSquaresOutput> {
  const { predictions, weights } = roundedSolution(linearProblem(input), y);
  const features = input.x[0].length;
  return { predictions, weights: weights.slice(0, features), bias: weights[features] ?? 0 };
}

export function expectLinear(input: Omit<LeastSquaresInput, "y">, y: Vector, profile: Profile): Comparison[] {
  const fit = linearFit(linearProblem(input), y, profile);
  return fit.obstacle ? [] : [...predictionComparisons(fit), ...parameterComparisons(input, fit)];
}

export function judgeLinear(
  input: Omit<LeastSquaresInput, "y">,
  y: Vector,
  output: LeastSquaresOutput,
  profile: Profile,
): Verdict {
  const fit = linearFit(linearProblem(input), y, profile);
  if (fit.obstacle) return undecided(fit.obstacle);
  const predictions = meets(predictionComparisons(fit), output);
  return predictions.status === "fail" ? predictions : allOf([predictions, judgeParameters(input, output, fit)]);
}

export default {
  "leastSquares.fit": {
    solve: (input) => solveLinear(input, input.y),
    expect: (input, profile) => expectLinear(input, input.y, profile),
    judge: (input, output, profile) => judgeLinear(input, input.y, output, profile),
  },
  "polynomial.fit": {
    solve(input) {
      const { predictions, weights } = roundedSolution(polynomialProblem(input), input.y);
      return { predictions, coefficients: weights };
    },
    expect(input, profile) {
      const fit = linearFit(polynomialProblem(input), input.y, profile);
      if (fit.obstacle) return [];
      return [...predictionComparisons(fit), near("coefficients", fit.weights, fit.weightTolerances() as number[])];
    },
    judge(input, output, profile) {
      const fit = linearFit(polynomialProblem(input), input.y, profile);
      if (fit.obstacle) return undecided(fit.obstacle);
      const coefficients = output.coefficients && fit.judgeWeights("coefficients", output.coefficients);
      return allOf([meets(predictionComparisons(fit), output), coefficients]);
    },
  },
} satisfies OraclesFor<typeof contracts>;
