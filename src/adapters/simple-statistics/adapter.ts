/** simple-statistics, with every default kept. */
import type { CategoricalBayesInput } from "../../contract/bayes/bayes.js";
import type { KMeansInput } from "../../contract/clustering/kmeans.js";
import type { RegressionMetricsInput } from "../../contract/evaluation/regression-metrics.js";
import type { Label } from "../../core/fields.js";
import { binding, targetFrom, type Writable } from "../npm/libraries.js";
import { lineOperations } from "../npm/lines.js";
import { repeatable } from "../npm/repeatable.js";

type Library = typeof import("simple-statistics");

function classify({ BayesianClassifier }: Library, { x, y, queries }: CategoricalBayesInput): Label[] {
  const model = new BayesianClassifier();
  try {
    for (const [i, row] of x.entries()) model.train({ ...row }, y[i] as string);
    return queries.map((query) => {
      const scores = Object.entries(model.score({ ...query }));
      const [best] = scores.reduce((a, b) => (b[1] > a[1] ? b : a));
      // The scores are keyed by class, and a key is always text.
      return typeof y[0] === "number" ? Number(best) : best;
    });
  } finally {
    // Before 8.0.1, a class named "__proto__" is counted on Object.prototype. That must not fail later requests.
    for (const key of Object.keys(Object.prototype)) Reflect.deleteProperty(Object.prototype, key);
  }
}

const operations = binding<Library>("simple-statistics", (library) => ({
  ...lineOperations((x, y) => {
    const line = library.linearRegression(x.map((value, i) => [value, y[i]]));
    return { slope: line.m, intercept: line.b, predict: library.linearRegressionLine(line) };
  }),
  "kmeans.fit": {
    run({ x, k }: Writable<KMeansInput>) {
      const { labels, centroids } = library.kMeansCluster(x, k);
      return { labels, centers: centroids };
    },
  },
  "categoricalBayes.fit": {
    // It counts without smoothing.
    conventions: { defaultSmoothing: 0 },
    run: (input: CategoricalBayesInput) => ({ predictions: classify(library, input) }),
  },
  "metrics.regression": {
    run: ({ actual, predicted }: Writable<RegressionMetricsInput>) => ({
      rootMeanSquaredError: library.rootMeanSquare(actual.map((value, i) => value - predicted[i])),
      // rSquared scores a function, and the identity predicts whatever it is given.
      r2: library.rSquared(
        predicted.map((value, i) => [value, actual[i]]),
        (value) => value,
      ),
      correlation: library.sampleCorrelation(actual, predicted),
    }),
  },
}));

export const unseeded = targetFrom("simple-statistics", [operations]);

export default repeatable(unseeded);
