import type contracts from "../../contract/clustering/kmeans.js";
import type { VariantsFor } from "../../core/check.js";
import { byCenter, withSteps } from "../../faults/clustering/kmeans.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import reference, {
  assignToCenters,
  lloyd,
  randomCenters,
  restartSeeds,
  sumOfSquaredErrors,
  updateCenters,
} from "../../reference/clustering/kmeans.js";
import { argMax, argMin, squaredDistance, sum, transpose } from "../../reference/math/vectors.js";

const { run: fit } = reference["kmeans.fit"];

export default {
  "kmeans.fit": [
    {
      name: "ties go to the last centre",
      run: withSteps((x, centers) => assignToCenters(x, centers.toReversed()).map((j) => centers.length - 1 - j)),
    },
    {
      name: "copies of a row part at a tie",
      run: withSteps((x, centers) => {
        const [first, last] = [centers, centers.toReversed()].map((order) => assignToCenters(x, order));
        return x.map((_, i) => (i % 2 === 0 ? first[i] : centers.length - 1 - last[i]));
      }),
    },
    {
      name: "clusters numbered backwards, no SSE",
      run(input) {
        const { labels, centers } = fit(input);
        return { labels: labels.map((j) => input.k - 1 - j), centers: centers.toReversed() };
      },
    },
    {
      name: "labels from after the last update",
      run(input) {
        const { centers } = fit(input);
        const labels = assignToCenters(input.x, centers);
        return { labels, centers, sse: sumOfSquaredErrors(input.x, labels, centers) };
      },
    },
    {
      name: "an empty cluster moves to the worst-served row",
      run: withSteps(undefined, (x, labels, old) => {
        const centers = updateCenters(x, labels, old);
        const farthest = x[argMax(x.map((row, i) => squaredDistance(row, centers[labels[i]])))];
        return centers.map((center, j) => (labels.includes(j) ? center : farthest));
      }),
    },
    {
      name: "plain sums for the means",
      run: withSteps(
        undefined,
        byCenter((rows, old) => (rows.length ? transpose(rows).map((values) => sum(values) / rows.length) : old)),
      ),
    },
    {
      name: "starts at random rows, and refuses too few distinct ones",
      run({ x, k, centers, maxIterations, restarts = 1, seed = 0 }) {
        const starts = centers ? [centers] : restartSeeds(seed, restarts).map((one) => randomCenters(x, k, one));
        const runs = starts.map((start) => lloyd(x, start, maxIterations));
        return runs[argMin(runs.map(({ sse }) => sse))];
      },
    },
    { name: "takes no options", declaration: { accepts: [] }, run: fit },
    {
      name: "float32 centres",
      declaration: { precision: "float32" },
      run: (input) => inFloat32(withSteps(undefined, (...step) => inFloat32(updateCenters(...step)))(input)),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
