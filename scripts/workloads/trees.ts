import type contracts from "../../src/contract/trees/trees.js";
import { curvedWorkload, signWorkload } from "./tree-workloads.js";
import type { WorkloadsFor } from "./workload.js";

const sizes = { about: "rows of 8 features, depth 8", small: 100, large: 2000, growth: 1 };

export default {
  "tree.classify": { ...sizes, input: (draw, size) => ({ ...signWorkload(draw, size), maxDepth: 8 }) },
  "tree.regress": { ...sizes, input: (draw, size) => ({ ...curvedWorkload(draw, size), maxDepth: 8 }) },
} satisfies WorkloadsFor<typeof contracts>;
