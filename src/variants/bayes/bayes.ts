import type contracts from "../../contract/bayes/bayes.js";
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Variant, VariantsFor } from "../../core/check.js";
import type { Label, Matrix } from "../../core/fields.js";
import { fitCategories, fitWords } from "../../faults/bayes/bayes.js";
import { byRawSums, gaussianWith } from "../../faults/bayes/gaussian-bayes.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import { byProducts, reordered, withSingleProbabilities } from "../../faults/generic/probability-faults.js";
import reference, {
  categoricalBayesScores,
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  type GaussianBayesOptions,
  gaussianBayesScores,
  multinomialBayesScores,
  predictCategoricalBayes,
  predictMultinomialBayes,
} from "../../reference/bayes/bayes.js";
import { classifyByScores } from "../../reference/math/classification.js";
import { sum } from "../../reference/math/vectors.js";

/** The variants that all three models share. `scoresBy` rounds its model with the given function. */
function variantsOf<Input extends { y: readonly Label[] }>(
  run: (input: Input) => Required<Classification>,
  scoresBy: (input: Input, round: <Model>(model: Model) => Model) => Matrix,
): Variant<Input, Classification>[] {
  const exactly = (input: Input): Matrix => scoresBy(input, (model) => model);
  return [
    {
      name: "products, not logarithms",
      tiers: ["core"],
      run: (input) => byProducts(run(input).classes, exactly(input)),
    },
    {
      name: "probabilities by subtracting the log-sum-exp",
      run(input) {
        const probabilities = exactly(input).map((scores) => {
          const top = Math.max(...scores);
          const logTotal = top + Math.log(sum(scores.map((score) => Math.exp(score - top))));
          return scores.map((score) => Math.exp(score - logTotal));
        });
        return { ...run(input), probabilities };
      },
    },
    {
      name: "classes in descending order, and ties to the last",
      run: (input) =>
        classifyByScores(
          run(input).classes.toReversed(),
          exactly(input).map((row) => row.toReversed()),
        ),
    },
    {
      name: "probabilities in order of appearance, without classes",
      run: (input) => ({ ...reordered(run(input), [...new Set(input.y)]), classes: undefined }),
    },
    {
      name: "predictions only, two indexed classes and two features",
      declaration: { accepts: [], labels: "indices", limits: { classes: 2, features: 2 } },
      run: (input) => ({ predictions: run(input).predictions }),
    },
    {
      name: "float32",
      declaration: { precision: "float32" },
      run: (input) =>
        withSingleProbabilities(classifyByScores(run(input).classes, inFloat32(scoresBy(input, inFloat32)))),
    },
  ];
}

const CONVENTIONS = [
  { variance: "sample", varianceFloor: 0 },
  { variance: "sample", priors: "uniform" },
  { varianceFloor: 0 },
  { varianceFloor: 0.25 },
] as const satisfies GaussianBayesOptions[];

export default {
  "gaussianBayes.fit": [
    ...variantsOf(reference["gaussianBayes.fit"].run, ({ x, y, queries }, round) =>
      gaussianBayesScores(round(fitGaussianBayes(x, y)), queries),
    ),
    { name: "variances from raw sums", tiers: ["core", "edge"], run: byRawSums },
    ...CONVENTIONS.map((conventions) => ({
      name: JSON.stringify(conventions),
      declaration: { conventions },
      run: gaussianWith(conventions),
    })),
  ],
  "categoricalBayes.fit": [
    ...variantsOf(reference["categoricalBayes.fit"].run, (input, round) =>
      categoricalBayesScores(round(fitCategories(input)), input.queries),
    ),
    {
      name: "no smoothing, and uniform priors",
      declaration: { accepts: [], conventions: { defaultSmoothing: 0, priors: "uniform" } },
      run: ({ x, y, queries }) =>
        predictCategoricalBayes(fitCategoricalBayes(x, y, { smoothing: 0, priors: "uniform" }), queries),
    },
  ],
  "multinomialBayes.fit": [
    ...variantsOf(reference["multinomialBayes.fit"].run, (input, round) =>
      multinomialBayesScores(round(fitWords(input)), input.queries),
    ),
    {
      name: "uniform priors",
      declaration: { conventions: { priors: "uniform" } },
      run: ({ x, y, queries, smoothing }) =>
        predictMultinomialBayes(fitMultinomialBayes(x, y, { smoothing, priors: "uniform" }), queries),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
