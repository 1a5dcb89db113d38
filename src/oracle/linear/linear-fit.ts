/** The truth about one least-squares problem, and how far from it an answer may be. spec/least-squares.md has the reasons. */
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { roughly, show } from "../../core/show.js";
import { fail, type Verdict } from "../../core/verdict.js";
import { type Exact, Rational } from "../exact/rational.js";
import { type Scaled, scaledList } from "../exact/scaled.js";
import { near } from "../judging/expectations.js";
import { largestSize, lengthOf, rangeOf, relativeSlack, unitRoundoff } from "../judging/tolerances.js";
import { type Design, unscaled, valueAt } from "./normal-equations.js";

export const MOST_ORDINARY_CONDITION = 300;

/** A least-squares problem in any basis: with or without a column of ones, or in powers of x. */
export interface LinearProblem {
  readonly design: Design;
  /** The rows of the design, and the queries in the same basis. */
  readonly rows: readonly (readonly Exact[])[];
  readonly queries: readonly (readonly Exact[])[];
}

export interface LinearFit {
  /** Why no tolerance can be stated, if none can. */
  readonly obstacle?: string;
  readonly weights: readonly Rational[];
  /** The prediction at each query, and its tolerance. Outside the row space there is none. */
  readonly predictions: readonly ({ readonly truth: Rational; readonly tolerance: number } | undefined)[];
  /** How far each weight can be from the truth while the fitted values are within tolerance. Only at full rank. */
  weightTolerances(): number[] | undefined;
  /** Judges weights by the fitted values that they give. `field` names them in a failure. */
  judgeWeights(field: string, weights: Vector): Verdict;
}

function toDouble(value: Exact): number {
  return typeof value === "number" ? value : Rational.of(value).toNumber();
}

export function linearFit({ design, rows, queries }: LinearProblem, y: Vector, profile: Profile): LinearFit {
  const { condition } = design;
  const solution: Scaled<bigint[]> = design.solve(y);
  const weights = unscaled(solution);
  const sizes = weights.map((weight) => Math.abs(weight.toNumber()));
  const termsAt = (row: readonly Exact[]): number =>
    sizes.reduce((total, size, j) => total + size * Math.abs(toDouble(row[j])), 0);
  const fitted = design.fitted(solution);
  const leverages = queries.map((query) => design.leverage(query));
  const truths = queries.map((query) => valueAt(solution, query));
  const judged = queries.flatMap((_, i) => (leverages[i] === undefined ? [] : i));

  const u = unitRoundoff(profile);
  const largestTerms = largestSize([...y, ...rows.map(termsAt), ...judged.map((i) => termsAt(queries[i]))]);
  const isOrdinary = profile.tier !== "numerics";
  const residual = (): number => lengthOf(fitted.map((value, i) => value.toNumber() - y[i]));
  const tolerance = isOrdinary
    ? (relativeSlack(profile) + (profile.precision === "float32" ? u * condition * condition : 0)) * largestTerms
    : relativeSlack(profile) * rangeOf([...y, ...judged.map((i) => truths[i].toNumber())]) +
      u * (256 * largestTerms + 4 * condition * residual());
  const isHopeless = isOrdinary ? condition > MOST_ORDINARY_CONDITION : condition * u > 0.01;

  return {
    obstacle: isHopeless
      ? `the condition number, about ${roughly(condition)}, is too large for the ${profile.tier} tier`
      : undefined,
    weights,
    predictions: leverages.map((leverage, i) =>
      leverage === undefined
        ? undefined
        : { truth: truths[i], tolerance: tolerance * Math.max(1, Math.sqrt(leverage)) },
    ),
    weightTolerances() {
      if (!design.isFullRank) return undefined;
      const leverageOf = (j: number): number =>
        design.leverage(weights.map((_, other) => Number(other === j))) as number;
      return weights.map((_, j) => tolerance * Math.sqrt(y.length * leverageOf(j)));
    },
    judgeWeights(field, given) {
      const expected = `${design.isFullRank ? "" : "for example "}${show(weights.map((weight) => weight.toNumber()))}`;
      const mismatch = (): string => `expected ${field} ${expected}, got ${show(given)}`;
      const name = field.split(" ")[0];
      if (given.length !== weights.length || !given.every(Number.isFinite)) return fail(name, mismatch());
      const values = design.fitted(scaledList(given)).map((value) => value.toNumber());
      const verdict = meets([near("values", fitted, tolerance)], { values });
      if (verdict.status !== "fail") return verdict;
      const error = largestSize(values.map((value, i) => value - fitted[i].toNumber()));
      return {
        ...verdict,
        field: name,
        message: `${mismatch()}, whose fitted values are off by ${roughly(error)} (the tolerance is ${roughly(tolerance)})`,
      };
    },
  };
}

/** One comparison for the whole list where every query is judged, and otherwise one for each that is. */
export function predictionComparisons({ predictions }: LinearFit): Comparison[] {
  if (predictions.every((one) => one !== undefined)) {
    return [
      near(
        "predictions",
        predictions.map(({ truth }) => truth),
        predictions.map(({ tolerance }) => tolerance),
      ),
    ];
  }
  return predictions.flatMap((one, i) => (one ? near(["predictions", i], one.truth, one.tolerance) : []));
}
