import type contracts from "../../src/contract/trees/boosting.js";
import { curvedWorkload, signWorkload } from "./tree-workloads.js";
import type { WorkloadsFor } from "./workload.js";

const sizes = { small: 100, large: 2000, growth: 1 };

export default {
  "boosting.regress": {
    ...sizes,
    about: "rows of 8 features, 20 rounds of depth 3",
    input: (draw, size) => ({ ...curvedWorkload(draw, size), rounds: 20, learningRate: 0.1, maxDepth: 3 }),
  },
  "adaboost.classify": {
    ...sizes,
    about: "rows of 8 features, 50 rounds",
    input: (draw, size) => ({ ...signWorkload(draw, size), rounds: 50 }),
  },
} satisfies WorkloadsFor<typeof contracts>;
