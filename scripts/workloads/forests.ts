import type contracts from "../../src/contract/trees/forests.js";
import { curvedWorkload, signWorkload } from "./tree-workloads.js";
import type { WorkloadsFor } from "./workload.js";

const sizes = { about: "rows of 8 features, 40 trees of depth 8", small: 50, large: 250, growth: 1 };
// With few trees some row is in every sample, and ml-random-forest then throws.
const options = { trees: 40, maxDepth: 8, seed: 1 };

export default {
  "forest.classify": { ...sizes, input: (draw, size) => ({ ...signWorkload(draw, size), ...options }) },
  "forest.regress": { ...sizes, input: (draw, size) => ({ ...curvedWorkload(draw, size), ...options }) },
} satisfies WorkloadsFor<typeof contracts>;
