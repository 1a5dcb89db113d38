import type contracts from "../../src/contract/clustering/kmeans.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "kmeans.fit": {
    about: "rows of 16 features, k = 16, 20 rounds",
    small: 100,
    large: 10_000,
    growth: 1,
    input(draw, size) {
      const x = noisyRows(draw, size, 16);
      return { x, k: 16, centers: x.slice(0, 16), maxIterations: 20 };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
