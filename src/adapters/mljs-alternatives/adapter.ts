/** Where ml.js has a second way to an operation, that way. An adapter holds each operation once, and `mljs` has the first. */
import type { KMeansInput } from "../../contract/clustering/kmeans.js";
import type { SvmInput } from "../../contract/linear/svm.js";
import { Unsupported } from "../../core/target.js";
import { transpose } from "../../reference/math/vectors.js";
import { FEW_PASSES, SVM_TOLERANCE, type Svm, trainedSvm } from "../mljs/svm.js";
import { binding, targetFrom, type Writable } from "../npm/libraries.js";
import { lineOperations } from "../npm/lines.js";
import { repeatable } from "../npm/repeatable.js";

const simpleLinear = binding<typeof import("ml-regression-simple-linear")>(
  "ml-regression-simple-linear",
  ({ SimpleLinearRegression }) => lineOperations((x, y) => new SimpleLinearRegression(x, y)),
);

const kmeansHistory = binding<typeof import("ml-kmeans")>("ml-kmeans", ({ kmeansGenerator }) => ({
  "kmeans.fit": {
    accepts: ["centers", "maxIterations"],
    run({ x, k, centers, maxIterations = Number.POSITIVE_INFINITY }: Writable<KMeansInput>) {
      // The history of a run to a fixed point holds the answer for every number of rounds.
      const options = { maxIterations: 1000, tolerance: 0, ...(centers && { initialization: centers }) };
      const history = [...kmeansGenerator(x, k, options)];
      const { clusters, centroids } = history[Math.min(maxIterations, history.length) - 1];
      return { labels: clusters, centers: centroids };
    },
  },
}));

const whitenedSvm = binding<Svm>("ml-svm", (Machine) => ({
  "svm.fit": {
    tolerance: SVM_TOLERANCE,
    run({ x, y, c, queries }: Writable<SvmInput>) {
      // By default each column is scaled to a range of 1. Dividing them all by r and multiplying c by r² changes no score.
      const ranges = transpose(x).map((column) => Math.max(...column) - Math.min(...column));
      const [range, ...others] = new Set(ranges.filter((one) => one > 0));
      if (!range || others.length > 0) throw new Unsupported("scaling columns of unequal range changes the problem");
      // More passes win it no check here, and on some rows its search then never ends.
      const model = trainedSvm(Machine, x, y, { C: c * range * range, maxPasses: FEW_PASSES });
      return { predictions: model.predict(queries), scores: model.margin(queries) };
    },
  },
}));

export default repeatable(targetFrom("ml.js alternatives", [simpleLinear, kmeansHistory, whitenedSvm]));
