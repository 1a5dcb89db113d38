/** Hierarchical clustering, worked. Merging is in agglomerative.ts, and splitting is here. */
import type contracts from "../../contract/clustering/hierarchical.js";
import type { DivisiveInput, DivisiveOutput } from "../../contract/clustering/hierarchical.js";
import { canonicalPartition } from "../../core/comparison.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet, Stage, WorkingsFor } from "../../core/working.js";
import { Cloud } from "../../oracle/clustering/centroids.js";
import { clusterSse, halvesOf } from "../../reference/clustering/hierarchical.js";
import { kMeans, updateCenters } from "../../reference/clustering/kmeans.js";
import { argMax, indices, largestSize, meanRow } from "../../reference/math/vectors.js";
import { workMerges } from "./agglomerative.js";
import { isSseOf, workedSse } from "./sse.js";

function workSplits({ x, k, seed }: DivisiveInput, sheet: Sheet<unknown>): DivisiveOutput {
  const { say, step, each } = sheet;
  const rowsOf = (members: Vector): Matrix => members.map((i) => x[i]);
  const clusters = [indices(x.length)];
  say`Each step splits the cluster with the greatest SSE by 2-means. Any fixed point of 2-means is right.`;
  for (const wanted = step("the number of clusters to make", k); clusters.length < wanted;) {
    const splittable = clusters.filter((members) => members.length > 1);
    const candidates = splittable.length > 1 ? each("the clusters that could be split", splittable) : splittable;
    const errors = candidates.map((members) => {
      step("a cluster's number of rows", members.length);
      const sse = step("the SSE by which a cluster is chosen", clusterSse(rowsOf(members)));
      say`rows ${members} have mean ${meanRow(rowsOf(members))} and SSE = Σ ‖row − mean‖² = ${sse}`;
      return sse;
    });
    const chosen = candidates[argMax(errors)];
    const [a, b] = halvesOf(chosen, kMeans(rowsOf(chosen), 2, { seed }).labels).sort(([i], [j]) => i - j);
    say`  split ${chosen} into ${a} and ${b}, with means ${meanRow(rowsOf(a))} and ${meanRow(rowsOf(b))}`;
    clusters.splice(clusters.indexOf(chosen), 1, a, b);
  }
  const labels = x.map((_, i) => clusters.findIndex((members) => members.includes(i)));
  say`the labels are ${labels}, in any numbering`;
  return { labels, sse: workedSse(x, labels, clusters.map(rowsOf).map(meanRow), sheet) };
}

const K_CLUSTERS: Stage<{ x: Matrix; k: number }, { labels: Vector }> = {
  right: "there are k clusters",
  wrong: "the number of clusters is not k",
  holds: ({ x, k }, { labels }) => (new Set(x.map(String)).size < k ? undefined : new Set(labels).size === k),
};

export default {
  "agglomerative.fit": {
    work: workMerges,
    stages: [
      {
        right: "there is a height for each of the rows − 1 merges",
        wrong: "the number of heights is not rows − 1",
        holds: ({ x }, { heights }) => heights && heights.length === x.length - 1,
      },
      {
        right: "no merge is lower than the one before it",
        wrong: "a merge is lower than the one before it",
        holds({ x }, { heights }, profile) {
          if (!heights?.every(Number.isFinite)) return undefined;
          const slack = 1e-3 * largestSize(heights) + 4 * x.length * new Cloud(x, profile).drift;
          return heights.slice(1).every((height, i) => height >= heights[i] - slack);
        },
      },
      K_CLUSTERS,
    ],
  },
  "divisive.fit": {
    work: workSplits,
    stages: [
      K_CLUSTERS,
      {
        right: "the sse is that of the returned labels",
        wrong: "the sse is not that of the returned labels",
        holds({ x }, output, profile) {
          const labels = canonicalPartition(output.labels);
          const centers = updateCenters(x, labels, x.slice(0, new Set(labels).size));
          return isSseOf(x, { labels, centers, sse: output.sse }, profile);
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
