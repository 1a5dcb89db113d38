import type contracts from "../contract/bayes.js";
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../contract/bayes.js";
import type { Fault, FaultsFor } from "../contract/support/check.js";
import type { Classification } from "../contract/support/class-scores.js";
import type { Label, Matrix } from "../contract/support/fields.js";
import reference, {
  type BayesModel,
  categoricalBayesScores,
  fitCategoricalBayes,
  fitGaussianBayes,
  fitMultinomialBayes,
  type GaussianBayesModel,
  type GaussianBayesOptions,
  gaussianBayesScores,
  multinomialBayesScores,
  predictCategoricalBayes,
  predictGaussianBayes,
  predictMultinomialBayes,
} from "../reference/bayes.js";
import { classifyByScores } from "../reference/support/class-scores.js";
import { argMax, column, dot, sum } from "../reference/support/vectors.js";
import { undeclaredFloat32 } from "./support/changes.js";
import { byProducts, classifierFaults } from "./support/class-scores.js";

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

export function gaussianWith(options: GaussianBayesOptions): (input: GaussianBayesInput) => Required<Classification> {
  return ({ x, y, queries }) => predictGaussianBayes(fitGaussianBayes(x, y, options), queries);
}

type VarianceChange = (
  variance: number,
  k: number,
  j: number,
  model: GaussianBayesModel,
  input: GaussianBayesInput,
) => number;

export function withVariances(change: VarianceChange, options?: GaussianBayesOptions) {
  return (input: GaussianBayesInput): Required<Classification> => {
    const model = fitGaussianBayes(input.x, input.y, options);
    const variances = model.variances.map((row, k) => row.map((variance, j) => change(variance, k, j, model, input)));
    return predictGaussianBayes({ ...model, variances }, input.queries);
  };
}

/** So small a floor that the variances are the data's own, to which a fault can add another. */
const BARE = { varianceFloor: 1e-100 };

/** The variance as mean(x²) − mean(x)², plus the floor that the model has. */
export const byRawSums = withVariances((variance, k, j, { classes, means }, { x, y }) => {
  const values = column(
    x.filter((_, i) => y[i] === classes[k]),
    j,
  );
  const deviations = values.map((value) => value - means[k][j]);
  const floor = variance - dot(deviations, deviations) / values.length;
  return dot(values, values) / values.length - (sum(values) / values.length) ** 2 + floor;
});

function firstColumns<Input extends GaussianBayesInput>(input: Input, count: number): Input {
  const [x, queries] = [input.x, input.queries].map((rows) => rows.map((row) => row.slice(0, count)));
  return { ...input, x, queries };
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
    {
      name: "sample-variance",
      mistake: "variances are divided by n − 1",
      cure: 'Divide by n, or declare the convention "variance": "sample".',
      run: gaussianWith({ variance: "sample" }),
    },
    {
      name: "no-floor",
      mistake: "nothing keeps a variance above 0",
      cure: "Add 1e-9 times the largest variance of a feature to every variance.",
      run: gaussianWith({ varianceFloor: 0 }),
    },
    {
      name: "large-floor",
      mistake: "the variance floor is far larger than declared, about 1e-6",
      cure: "Use 1e-9, or declare the convention varianceFloor.",
      run: gaussianWith({ varianceFloor: 1e-6 }),
    },
    {
      name: "absolute-floor",
      mistake: "a fixed 1e-9 is added to every variance, whatever the data's units",
      cure: "Multiply the floor by the largest variance of a feature.",
      run: withVariances((variance) => variance + 1e-9, BARE),
    },
    {
      name: "deviation-for-variance",
      mistake: "the standard deviation is used where the variance belongs",
      cure: "Divide the squared difference by 2σ².",
      run: withVariances((variance) => Math.sqrt(variance)),
    },
    {
      name: "pooled-variance",
      mistake: "all classes share one variance for each feature",
      cure: "Compute each class's variance from its own rows.",
      run: withVariances((_, __, j, { priors, variances }) => dot(priors, column(variances, j))),
    },
    {
      name: "raw-sums",
      mistake: "variances come from raw sums of squares, which cancel on a large offset",
      cure: "Subtract the mean before squaring.",
      run: byRawSums,
    },
    {
      name: "no-normaliser",
      mistake: "the density's factor 1/√(2πσ²) is left out",
      cure: "Subtract ½·ln σ² for each feature: it differs between classes.",
      run({ x, y, queries }) {
        const model = fitGaussianBayes(x, y);
        const priors = model.priors.map((prior, k) => model.variances[k].reduce((a, b) => a * Math.sqrt(b), prior));
        return predictGaussianBayes({ ...model, priors }, queries);
      },
    },
    {
      name: "two-features",
      mistake: "exactly two features are read, however many there are",
      cure: "Loop over the length of a row.",
      run(input) {
        if (input.x[0].length < 2) throw new TypeError("there is no second feature");
        return gaussian(firstColumns(input, 2));
      },
    },
    {
      name: "shape-check-on-rows",
      mistake: "a shape check rejects a batch of one more query than there are features",
      cure: "Compare each query's length with the number of features.",
      run(input) {
        if (input.queries.length === input.x[0].length + 1) throw new RangeError("the shapes differ");
        return gaussian(input);
      },
    },
    ...classifierFaults(gaussian),
    undeclaredFloat32(gaussian),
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
