/**
 * Judges naive Bayes from exact priors, moments and frequencies. A verdict takes their logarithms in doubles, whose
 * rounding is a millionth of the allowed error; `solve` and goldens take them to 40 digits.
 */

import type contracts from "../../contract/bayes/bayes.js";
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../../contract/bayes/bayes.js";
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Oracle, OraclesFor } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Vector } from "../../core/fields.js";
import { classificationComparisons, judgeClassification, roundedClassification } from "../judging/probabilities.js";
import {
  categoricalPosterior,
  demandDefined,
  gaussianPosterior,
  multinomialPosterior,
  type Posterior,
} from "./posteriors.js";

function oracleFor<Query, Input extends { y: readonly Label[]; queries: readonly Query[] }>(
  posteriorOf: (input: Input, profile: Profile) => Posterior<Query>,
): Oracle<Input, Classification> {
  return {
    solve(input, profile) {
      const { classes, precisely } = posteriorOf(input, profile);
      return roundedClassification(classes, input.queries.map(precisely));
    },
    expect(input, profile) {
      const { classes, precisely } = posteriorOf(input, profile);
      return classificationComparisons(classes, input.queries.map(precisely), profile);
    },
    judge(input, output, profile) {
      const { classes, scores } = posteriorOf(input, profile);
      const queries = input.queries.map(scores);
      demandDefined(
        queries.every(({ values }) => values.some(Number.isFinite)),
        "a query has a likelihood of 0 in every class",
      );
      return judgeClassification(classes, queries, output, profile);
    },
    // With one class there is nothing to classify.
    mayRefuse: ({ y }) => y.every((name) => name === y[0]),
  };
}

export default {
  "gaussianBayes.fit": oracleFor<Vector, GaussianBayesInput>(gaussianPosterior),
  "categoricalBayes.fit": oracleFor<readonly string[], CategoricalBayesInput>(categoricalPosterior),
  "multinomialBayes.fit": oracleFor<Vector, MultinomialBayesInput>(multinomialPosterior),
} satisfies OraclesFor<typeof contracts>;
