/** The faults that only the Gaussian model of naive Bayes can have. */
import type { GaussianBayesInput } from "../../contract/bayes/bayes.js";
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Fault } from "../../core/check.js";
import reference, {
  fitGaussianBayes,
  type GaussianBayesModel,
  type GaussianBayesOptions,
  predictGaussianBayes,
} from "../../reference/bayes/bayes.js";
import { column, dot, sum } from "../../reference/math/vectors.js";

const { run: gaussian } = reference["gaussianBayes.fit"];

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

export const gaussianFaults: Fault<GaussianBayesInput, Classification>[] = [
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
    fails: "error",
    mistake: "exactly two features are read, however many there are",
    cure: "Loop over the length of a row.",
    run(input) {
      if (input.x[0].length < 2) throw new TypeError("there is no second feature");
      return gaussian(firstColumns(input, 2));
    },
  },
  {
    name: "shape-check-on-rows",
    fails: "error",
    mistake: "a shape check rejects a batch of one more query than there are features",
    cure: "Compare each query's length with the number of features.",
    run(input) {
      if (input.queries.length === input.x[0].length + 1) throw new RangeError("the shapes differ");
      return gaussian(input);
    },
  },
];
