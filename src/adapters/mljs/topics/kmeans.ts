import type { KMeansInput } from "../../../contract/clustering/kmeans.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

const bindings: Binding[] = [
  binding<typeof import("ml-kmeans")>("ml-kmeans", ({ kmeans }) => ({
    "kmeans.fit": {
      accepts: ["centers", "maxIterations", "seed"],
      run({ x, k, centers, maxIterations, seed }: Writable<KMeansInput>) {
        // The operation runs to a fixed point. By default this stops after 100 rounds, or once the centres move little.
        const options = {
          maxIterations: maxIterations ?? 1000,
          tolerance: 0,
          seed,
          ...(centers && { initialization: centers }),
        };
        const { clusters, centroids } = kmeans(x, k, options);
        return { labels: clusters, centers: centroids };
      },
    },
  })),
];

export default bindings;
