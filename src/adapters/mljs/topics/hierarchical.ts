import type { AgglomerativeInput } from "../../../contract/clustering/hierarchical.js";
import { type Binding, binding, type Writable } from "../../npm/libraries.js";

const bindings: Binding[] = [
  binding<typeof import("ml-hclust")>("ml-hclust", ({ agnes }) => ({
    "agglomerative.fit": {
      run({ x, linkage, k }: Writable<AgglomerativeInput>) {
        // "ward2" is Ward's method on Euclidean distances. "ward" expects them squared already.
        const tree = agnes(x, { method: linkage === "ward" ? "ward2" : linkage });
        const groups = tree.group(k).children.map((cluster) => new Set(cluster.indices()));
        const heights: number[] = [];
        tree.traverse(({ isLeaf, height }) => isLeaf || heights.push(height));
        // A row that is in no group gets null, which is not a label.
        const labels = x.map((_, i) => groups.findIndex((group) => group.has(i))).map((at) => (at < 0 ? null : at));
        return { labels, heights: heights.sort((a, b) => a - b) };
      },
    },
  })),
];

export default bindings;
