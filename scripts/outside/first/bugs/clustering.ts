import type { Bug } from "../../bug.js";

export default [
  {
    name: "lloyd-centres-alias-rows",
    file: "kmeans-lloyd-random-rows",
    truth: "The starting centres are not copied, so updates overwrite the data rows or the caller's centres.",
    edits: [[".map((center) => [...center])", ""]],
  },
  {
    name: "lloyd-stops-if-any-unchanged",
    file: "kmeans-lloyd-random-rows",
    truth: "It stops as soon as any one row keeps its cluster, rather than all.",
    edits: [["next.every(", "next.some("]],
  },
  {
    name: "lloyd-empty-cluster-nan",
    file: "kmeans-lloyd-random-rows",
    truth: "An empty cluster's centre becomes 0/0.",
    edits: [["if (members.length === 0) continue;", ""]],
  },
  {
    name: "lloyd-compares-with-previous-centre",
    file: "kmeans-lloyd-random-rows",
    truth: "It compares each centre with the one before it instead of with the best so far.",
    edits: [["squared(row, centers[best])", "squared(row, centers[c - 1])"]],
  },
  {
    name: "restarts-keep-worst",
    file: "kmeans-plus-plus",
    truth: "It keeps the restart with the greatest SSE.",
    edits: [["result.sse < best.sse", "result.sse > best.sse"]],
  },
  {
    name: "kmeans-counts-start-at-one",
    file: "kmeans-plus-plus",
    truth: "Cluster counts start at 1 to avoid dividing by zero, which pulls the centres towards the origin.",
    edits: [["counts = centers.map(() => 0)", "counts = centers.map(() => 1)"]],
  },
  {
    name: "kmeans-shift-after-overwrite",
    file: "kmeans-plus-plus",
    truth: "It overwrites the centres before measuring how far they moved, so it stops after one round.",
    edits: [["const shift =", "centers = moved; const shift ="]],
  },
  {
    name: "average-linkage-wrong-count",
    file: "agglomerative-closest-pair",
    truth: "Average linkage divides by the sum of the cluster sizes rather than their product.",
    edits: [["/ all.length", "/ (a.length + b.length)"]],
  },
  {
    name: "ward-without-size-factor",
    file: "agglomerative-closest-pair",
    truth: "Ward linkage is the plain distance between centroids, with no factor for the sizes.",
    edits: [["Math.sqrt(factor) * distance", "distance"]],
  },
  {
    name: "merge-once-too-often",
    file: "agglomerative-closest-pair",
    truth: "It goes on merging at k clusters, and leaves k − 1.",
    edits: [["clusters.length > k", "clusters.length >= k"]],
  },
  {
    name: "bisect-largest-cluster",
    file: "divisive-bisecting",
    truth: "It splits the cluster with the most rows rather than the greatest SSE.",
    edits: [["ids.length > 1 ? cost(ids) : -1", "ids.length"]],
  },
  {
    name: "bisect-removes-last-cluster",
    file: "divisive-bisecting",
    truth: "It removes the last cluster instead of the one that it split.",
    edits: [["clusters.splice(worst, 1, ...tries[0])", "clusters.splice(-1, 1, ...tries[0])"]],
  },
] satisfies Bug[];
