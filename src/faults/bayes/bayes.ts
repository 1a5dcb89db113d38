import type contracts from "../../contract/bayes/bayes.js";
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../../contract/bayes/bayes.js";
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import type { Label, Matrix } from "../../core/fields.js";
import reference, {
  type BayesModel,
  categoricalBayesScores,
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  gaussianBayesScores,
  multinomialBayesScores,
  predictCategoricalBayes,
  predictMultinomialBayes,
} from "../../reference/bayes/bayes.js";
import { classifyByScores } from "../../reference/math/classification.js";
import { argMax, sum } from "../../reference/math/vectors.js";
import { undeclaredFloat32 } from "../generic/changes.js";
import { byProducts, classifierFaults } from "../generic/probability-faults.js";
import { firstBatchOfQueries, staleField } from "../generic/requests.js";
import { gaussianFaults } from "./gaussian-bayes.js";

const { run: gaussian } = reference["gaussianBayes.fit"];
const { run: categorical } = reference["categoricalBayes.fit"];
const { run: multinomial } = reference["multinomialBayes.fit"];

/** The faults that all three models share, from one model's two steps. */
function naiveFaults<Query, Input extends { y: readonly Label[]; queries: readonly Query[] }, Model extends BayesModel>(
  fit: (input: Input) => Model,
  scores: (model: Model, queries: readonly Query[]) => Matrix,
): Fault<Input, Classification>[] {
  const withPriors = (change: (prior: number, input: Input, classes: number) => number) => (input: Input) => {
    const model = fit(input);
    const priors = model.priors.map((prior) => change(prior, input, model.classes.length));
    return classifyByScores(model.classes, scores({ ...model, priors }, input.queries));
  };
  return [
    {
      name: "ignores-priors",
      mistake: "priors are ignored",
      cure: "Add the logarithm of each class's share of the rows to its score.",
      run: withPriors(() => 1),
    },
    {
      name: "smoothed-priors",
      mistake: "one is added to each class's count of rows",
      cure: "Smooth the likelihoods only.",
      run: withPriors((prior, { y }, classes) => (prior * y.length + 1) / (y.length + classes)),
    },
    {
      name: "prior-not-logged",
      mistake: "the prior itself is added to the log-likelihood",
      cure: "Add the prior's logarithm.",
      run: withPriors((prior) => Math.exp(prior)),
    },
    {
      name: "underflow",
      mistake: "likelihoods are multiplied, or exponentiated before they are compared, and underflow to 0",
      cure: "Sum logarithms, and subtract the highest score before exponentiating.",
      run(input) {
        const model = fit(input);
        return byProducts(model.classes, scores(model, input.queries));
      },
    },
  ];
}

function countingFaults<Input extends { smoothing?: number }>(
  run: (input: Input) => Required<Classification>,
): Fault<Input, Classification>[] {
  return [
    {
      name: "ignores-smoothing",
      mistake: "the smoothing is always 1",
      cure: "Use the given smoothing.",
      run: (input) => run({ ...input, smoothing: 1 }),
    },
    undeclaredFloat32(run),
  ];
}

export const fitCategories = ({ x, y, smoothing }: CategoricalBayesInput) => fitCategoricalBayes(x, y, { smoothing });
export const fitWords = ({ x, y, smoothing }: MultinomialBayesInput) => fitMultinomialBayes(x, y, { smoothing });

/** Divides each smoothed count by the class's size plus α times `kinds`, not times the feature's own categories. */
function withKinds(kinds: (model: BayesModel) => number): (input: CategoricalBayesInput) => Classification {
  return (input) => {
    const { y, smoothing = 1 } = input;
    const model = fitCategories(input);
    const likelihoods = model.likelihoods.map((table, k) => {
      const totalWith = (count: number): number => model.priors[k] * y.length + smoothing * count;
      return table.map((shares) => shares.map((share) => (share * totalWith(shares.length)) / totalWith(kinds(model))));
    });
    return predictCategoricalBayes({ ...model, likelihoods }, input.queries);
  };
}

function withCounts(change: (count: number) => number): (input: MultinomialBayesInput) => Classification {
  return (input) => {
    const [x, queries] = [input.x, input.queries].map((rows) => rows.map((row) => row.map(change)));
    return multinomial({ ...input, x, queries });
  };
}

export default {
  "gaussianBayes.fit": [
    ...naiveFaults(({ x, y }: GaussianBayesInput) => fitGaussianBayes(x, y), gaussianBayesScores),
    ...gaussianFaults,
    ...classifierFaults(gaussian),
    undeclaredFloat32(gaussian),
    staleField(gaussian, "y"),
    firstBatchOfQueries(gaussian),
  ],
  "categoricalBayes.fit": [
    ...naiveFaults(fitCategories, categoricalBayesScores),
    {
      name: "adds-frequencies",
      mistake: "joint frequencies are added, where conditional ones should be multiplied",
      cure: "Multiply the prior by each feature's frequency within the class.",
      run({ x, y, queries }) {
        const { classes } = fitCategoricalBayes(x, y);
        const matches = (query: readonly string[], name: Label): number =>
          sum(x.map((row, i) => (y[i] === name ? row.filter((value, j) => value === query[j]).length : 0)));
        return { predictions: queries.map((query) => classes[argMax(classes.map((name) => matches(query, name)))]) };
      },
    },
    {
      name: "last-feature-only",
      mistake: "only the last feature is scored",
      cure: "Start each class's score before the loop over the features.",
      run(input) {
        const [x, queries] = [input.x, input.queries].map((rows) => rows.map((row) => row.slice(-1)));
        return categorical({ ...input, x, queries });
      },
    },
    {
      name: "unsmoothed-total",
      mistake: "α is added to each count but not to their total",
      cure: "Divide by the class's rows plus α times the feature's number of categories.",
      run: withKinds(() => 0),
    },
    {
      name: "smoothed-by-classes",
      mistake: "the total is smoothed by the number of classes, not of categories",
      cure: "Divide by the class's rows plus α times the feature's number of categories.",
      run: withKinds(({ classes }) => classes.length),
    },
    {
      name: "zero-smoothing-is-default",
      mistake: "a smoothing of 0 is replaced with 1",
      cure: "Test whether the smoothing is absent, not whether it is falsy.",
      run: (input) => categorical({ ...input, smoothing: input.smoothing || 1 }),
    },
    {
      name: "categories-normalised",
      mistake: "category names are trimmed and folded to one case",
      cure: "Compare the names as they are.",
      run(input) {
        const [x, queries] = [input.x, input.queries].map((rows) =>
          rows.map((row) => row.map((name) => name.trim().toLowerCase())),
        );
        return categorical({ ...input, x, queries });
      },
    },
    ...countingFaults(categorical),
    ...classifierFaults(categorical),
  ],
  "multinomialBayes.fit": [
    ...naiveFaults(fitWords, multinomialBayesScores),
    {
      name: "presence-only",
      mistake: "a word counts once, however often it occurs",
      cure: "Use the counts themselves, in training and in queries.",
      run: withCounts(Math.sign),
    },
    {
      name: "whole-counts",
      mistake: "counts are cut to whole numbers",
      cure: "Store counts as floating-point numbers.",
      run: withCounts(Math.trunc),
    },
    {
      name: "unsmoothed-total",
      mistake: "α is added to each word's count but only once to their total",
      cure: "Divide by the class's words plus α times the number of features.",
      run(input) {
        const { x, y, queries, smoothing = 1 } = input;
        const model = fitWords(input);
        const likelihoods = model.likelihoods.map((shares, k) => {
          const words = sum(x.filter((_, i) => y[i] === model.classes[k]).map(sum));
          return shares.map((share) => (share * (words + smoothing * shares.length)) / (words + smoothing));
        });
        return predictMultinomialBayes({ ...model, likelihoods }, queries);
      },
    },
    ...countingFaults(multinomial),
    ...classifierFaults(multinomial),
  ],
} satisfies FaultsFor<typeof contracts>;
