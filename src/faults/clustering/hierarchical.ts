import type contracts from "../../contract/clustering/hierarchical.js";
import type {
  AgglomerativeInput,
  AgglomerativeOutput,
  DivisiveInput,
  Linkage,
} from "../../contract/clustering/hierarchical.js";
import type { FaultsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import reference, {
  clusterSse,
  cutMergeTree,
  halvesOf,
  LINKAGE_UPDATES,
  type LinkageUpdate,
  mergeClosestClusters,
  mergeTree,
} from "../../reference/clustering/hierarchical.js";
import { kMeans } from "../../reference/clustering/kmeans.js";
import { argMax, indices, squaredDistance, sum, zeros } from "../../reference/math/vectors.js";
import { manhattanDistance } from "../../reference/neighbours/knn.js";
import { firstFeatures, inFloat32, undeclaredFloat32 } from "../generic/changes.js";
import { expandedDistance } from "../neighbours/neighbour-search.js";

const { run: agglomerate } = reference["agglomerative.fit"];
const { run: divide } = reference["divisive.fit"];

/** The reference with some linkages' updates, or the distance between rows, replaced. */
export function merging(updates: Partial<Record<Linkage, LinkageUpdate>>, distance?: (a: Vector, b: Vector) => number) {
  return ({ x, linkage, k }: AgglomerativeInput): Required<AgglomerativeOutput> => {
    const merges = mergeClosestClusters(x, updates[linkage] ?? LINKAGE_UPDATES[linkage], distance);
    return { labels: cutMergeTree(merges, k), heights: merges.map(({ height }) => height) };
  };
}

function withHeights(change: (heights: readonly number[], input: AgglomerativeInput) => readonly number[]) {
  return (input: AgglomerativeInput): AgglomerativeOutput => {
    const { labels, heights = [] } = agglomerate(input);
    return { labels, heights: change(heights, input) };
  };
}

/** Ward's update as it is written for squared distances. */
export const wardOnSquares: LinkageUpdate = (ac, bc, ab, a, b, c) =>
  ((a + c) * ac + (b + c) * bc - c * ab) / (a + b + c);

/** Splits the cluster of highest `priority` until there are k. `bisect` gives each of its rows a side, 0 or 1. */
export function splitClusters(
  x: Matrix,
  k: number,
  bisect: (rows: Matrix) => readonly number[],
  priority: (rows: Matrix) => number = clusterSse,
): { labels: number[]; sse: number } {
  const rowsOf = (members: readonly number[]): Matrix => members.map((i) => x[i]);
  const clusters = [indices(x.length)];
  const labels = zeros(x.length);
  while (clusters.length < k) {
    const chosen = argMax(clusters.map((members) => (members.length > 1 ? priority(rowsOf(members)) : -1)));
    const [staying, leaving] = halvesOf(clusters[chosen], bisect(rowsOf(clusters[chosen])));
    for (const i of leaving) labels[i] = clusters.length;
    clusters[chosen] = staying;
    clusters.push(leaving);
  }
  return { labels, sse: sum(clusters.map((members) => clusterSse(rowsOf(members)))) };
}

function splitting(priority: (rows: Matrix) => number, maxIterations?: number) {
  return ({ x, k, seed }: DivisiveInput) =>
    splitClusters(x, k, (rows) => kMeans(rows, 2, { seed, maxIterations }).labels, priority);
}

export default {
  "agglomerative.fit": [
    {
      name: "unweighted-average",
      mistake: "average linkage takes the plain mean of the two parts' distances, whatever their sizes (WPGMA)",
      cure: "Weight each part's distance by its number of rows.",
      run: merging({ average: (ac, bc) => (ac + bc) / 2 }),
    },
    {
      name: "centroid-for-average",
      mistake: "average linkage measures between the clusters' means",
      cure: "Average the distances of all pairs of rows.",
      run: merging({
        average: (ac, bc, ab, a, b) =>
          Math.sqrt(Math.max(0, (a * ac * ac + b * bc * bc) / (a + b) - (a * b * ab * ab) / (a + b) ** 2)),
      }),
    },
    {
      name: "ward-unsquared",
      mistake: "Ward's update is applied to distances, not to their squares (R's ward.D)",
      cure: "Square the three distances, update, and take the root.",
      run: merging({ ward: wardOnSquares }),
    },
    {
      name: "ward-stale-sizes",
      mistake: "Ward's update takes the third cluster to be one row",
      cure: "Keep every cluster's size up to date.",
      run: merging({ ward: (ac, bc, ab, a, b) => LINKAGE_UPDATES.ward(ac, bc, ab, a, b, 1) }),
    },
    {
      name: "capped-sizes",
      mistake: "in average linkage, a cluster weighs as 16 rows at most",
      cure: "Weight each side by its whole number of rows.",
      run: merging({
        average(ac, bc, _ab, a, b) {
          const [first, second] = [Math.min(a, 16), Math.min(b, 16)];
          return (first * ac + second * bc) / (first + second);
        },
      }),
    },
    {
      name: "ward-as-sse",
      mistake: "Ward heights are reported as the rise in SSE",
      cure: "Report the root of twice the rise, so that two rows merge at their distance.",
      run: withHeights((heights, { linkage }) => heights.map((h) => (linkage === "ward" ? (h * h) / 2 : h))),
    },
    {
      name: "squared-distance",
      mistake: "rows are compared by squared distance",
      cure: "Take the root before linking: averages and heights depend on it.",
      run: merging({}, squaredDistance),
    },
    {
      name: "manhattan",
      mistake: "rows are compared by Manhattan distance",
      cure: "Use Euclidean distance.",
      run: merging({}, manhattanDistance),
    },
    {
      name: "expanded-distance",
      mistake: "distances are expanded as a·a − 2a·b + b·b, which cancels on large coordinates",
      cure: "Square the differences, or subtract the data's mean first.",
      run: merging({}, (a, b) => Math.sqrt(Math.max(0, expandedDistance(a, b)))),
    },
    {
      name: "zero-means-absent",
      mistake: "a distance of zero is taken for the table's diagonal, so copies of a row are not merged first",
      cure: "Skip the diagonal by position, not by value.",
      run: merging({}, (a, b) => Math.sqrt(squaredDistance(a, b)) || 1e120),
    },
    {
      name: "rounded-distance",
      mistake: "distances are rounded to four decimals",
      cure: "Compare distances as they are.",
      run: merging({}, (a, b) => Math.round(1e4 * Math.sqrt(squaredDistance(a, b))) / 1e4),
    },
    {
      name: "first-sixteen-features",
      mistake: "distances use only the first sixteen features",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: (input) => agglomerate({ ...input, x: firstFeatures(input.x, 16) }),
    },
    {
      name: "cut-by-height",
      mistake: "the tree is cut at a height, so tied merges leave fewer than k clusters",
      cure: "Undo exactly the last k − 1 merges.",
      run({ x, linkage, k }) {
        const merges = mergeTree(x, linkage);
        const heights = merges.map(({ height }) => height);
        const made = heights.lastIndexOf(heights[x.length - k - 1]) + 1;
        return { labels: cutMergeTree(merges, x.length - made), heights };
      },
    },
    {
      name: "heights-stop-at-cut",
      mistake: "only the heights of the merges before the cut are reported",
      cure: "Go on merging until one cluster is left.",
      run: withHeights((heights, { x, k }) => heights.slice(0, x.length - k)),
    },
    {
      name: "single-when-large",
      mistake: "past 64 rows, a spanning tree is used whatever the linkage",
      cure: "Take the spanning tree's shortcut for single linkage only.",
      run: (input) => agglomerate(input.x.length > 64 ? { ...input, linkage: "single" } : input),
    },
    {
      name: "stale-tree",
      mistake: "the last tree is reused for the same rows, whatever the linkage",
      cure: "Keep nothing between requests, or key the cache by every input.",
      run: (input, previous) =>
        agglomerate(String(previous?.x) === String(input.x) ? { ...input, ...previous, k: input.k } : input),
    },
    undeclaredFloat32(agglomerate),
  ],
  "divisive.fit": [
    {
      name: "splits-most-rows",
      mistake: "the cluster with the most rows is split, not the one with the greatest SSE",
      cure: "Choose by the sum of squared distances to the cluster's mean.",
      run: splitting((rows) => rows.length),
    },
    {
      name: "splits-by-variance",
      mistake: "the cluster to split is chosen by its mean squared distance, not the sum",
      cure: "Do not divide the SSE by the cluster's size.",
      run: splitting((rows) => clusterSse(rows) / rows.length),
    },
    {
      name: "one-round",
      mistake: "a split gives each row to the nearer of two starting rows, and stops there",
      cure: "Run 2-means until no row changes side.",
      run: splitting(clusterSse, 1),
    },
    {
      name: "five-rounds",
      mistake: "each split stops after five rounds, converged or not",
      cure: "Run 2-means until no row changes side.",
      run: splitting(clusterSse, 5),
    },
    {
      name: "flat-k-means",
      mistake: "all k clusters are fitted at once, so they need not nest",
      cure: "Split one cluster at a time, and never move a row across an earlier split.",
      run: ({ x, k, seed }) => kMeans(x, k, { seed }),
    },
    {
      name: "one-split-too-many",
      mistake: "k splits are made, which leaves k + 1 clusters",
      cure: "Make k − 1 splits.",
      run: (input) => divide({ ...input, k: Math.min(input.x.length, input.k + 1) }),
    },
    {
      name: "ignores-seed",
      mistake: "the seed is ignored",
      cure: "Pass the seed on to each split.",
      run: (input) => divide({ ...input, seed: 0 }),
    },
    {
      name: "float32-rows",
      mistake: "rows are stored in float32, but the target does not declare it",
      cure: 'Keep the rows in float64, or declare "precision": "float32".',
      run: (input) => divide({ ...input, x: inFloat32(input.x) }),
    },
  ],
} satisfies FaultsFor<typeof contracts>;
