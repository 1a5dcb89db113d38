/**
 * Judges naive Bayes from exact priors, moments and frequencies. A verdict takes their logarithms in doubles, whose
 * rounding is a millionth of the allowed error; `solve` and goldens take them to 40 digits.
 */

import type contracts from "../contract/bayes.js";
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../contract/bayes.js";
import type { Oracle, OraclesFor } from "../contract/support/check.js";
import type { Classification } from "../contract/support/class-scores.js";
import type { Label, Vector } from "../contract/support/fields.js";
import type { Setting } from "../contract/support/target.js";
import {
  categoricalPosterior,
  demandDefined,
  gaussianPosterior,
  multinomialPosterior,
  type Posterior,
} from "./support/bayes-posteriors.js";
import { classificationComparisons, judgeClassification, roundedClassification } from "./support/class-scores.js";

function oracleFor<Query, Input extends { y: readonly Label[]; queries: readonly Query[] }>(
  posteriorOf: (input: Input, setting: Setting) => Posterior<Query>,
): Oracle<Input, Classification> {
  return {
    solve(input, setting) {
      const { classes, precisely } = posteriorOf(input, setting);
      return roundedClassification(classes, input.queries.map(precisely));
    },
    expect(input, setting) {
      const { classes, precisely } = posteriorOf(input, setting);
      return classificationComparisons(classes, input.queries.map(precisely), setting);
    },
    judge(input, output, setting) {
      const { classes, scores } = posteriorOf(input, setting);
      const queries = input.queries.map(scores);
      demandDefined(
        queries.every(({ values }) => values.some(Number.isFinite)),
        "a query has a likelihood of 0 in every class",
      );
      return judgeClassification(classes, queries, output, setting);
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
