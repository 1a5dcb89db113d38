import type contracts from "../../src/contract/neighbours/knn.js";
import type { KnnRegressInput } from "../../src/contract/neighbours/knn.js";
import { noisyRows, type Workload, type WorkloadsFor } from "./workload.js";

/** Small whole numbers serve as labels and as targets alike. */
const workload: Workload<KnnRegressInput> = {
  about: "rows of 8 features, 200 queries, k = 5",
  small: 100,
  large: 10_000,
  growth: 1,
  input(draw, size) {
    const x = noisyRows(draw, size, 8);
    return { x, y: x.map(() => draw.integer(0, 2)), k: 5, queries: noisyRows(draw, 200, 8) };
  },
};

export default { "knn.classify": workload, "knn.regress": workload } satisfies WorkloadsFor<typeof contracts>;
