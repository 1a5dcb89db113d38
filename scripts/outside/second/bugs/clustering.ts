import type { Bug } from "../../bug.js";

export default [
  {
    name: "kmeans-stops-when-any-is-still",
    file: "kmeans-closest-centroids",
    truth: "It stops as soon as any one centroid stays put.",
    edits: [["centroids.every(", "centroids.some("]],
  },
  {
    name: "kmeans-mean-over-wrong-axis",
    file: "kmeans-closest-centroids",
    truth: "It averages each point's coordinates rather than each coordinate over the points.",
    edits: [["transpose(points).map(mean)", "points.map(mean)"]],
  },
  {
    name: "kmeans-compares-with-itself",
    file: "kmeans-closest-centroids",
    truth: "The convergence test compares the new centroids with themselves, so it runs one round.",
    edits: [["squaredDistance(c, previous[i])", "squaredDistance(c, centroids[i])"]],
  },
  {
    name: "kmeans-keeps-worst-restart",
    file: "kmeans-plus-plus-n-init",
    truth: "It keeps the restart with the highest score, though the score is an error.",
    edits: [["(result) => result.sse", "(result) => -result.sse"]],
  },
  {
    name: "inertia-not-squared",
    file: "kmeans-plus-plus-n-init",
    truth: "Inertia sums distances rather than squared distances.",
    edits: [["squaredDistance(row, centers[labels[i]])", "Math.sqrt(squaredDistance(row, centers[labels[i]]))"]],
  },
  {
    name: "kmeans-totals-share-one-row",
    file: "kmeans-plus-plus-n-init",
    truth: "fill gives every cluster the same array of totals.",
    edits: [["centers.map(() => zeros(X[0].length))", "new Array<number[]>(centers.length).fill(zeros(X[0].length))"]],
  },
  {
    name: "average-linkage-of-squares",
    file: "agglomerative-cdist-linkage",
    truth: "Average linkage is the root of the mean squared distance.",
    edits: [["return mean(cdist);", "return Math.sqrt(mean(cdist.map((d) => d * d)));"]],
  },
  {
    name: "ward-without-sizes",
    file: "agglomerative-cdist-linkage",
    truth: "Ward linkage ignores the clusters' sizes, which makes it centroid linkage.",
    edits: [["((2 * A.length * B.length) / (A.length + B.length)) * gap", "gap"]],
  },
  {
    name: "merge-splice-drops-the-tail",
    file: "agglomerative-cdist-linkage",
    truth: "splice has no count, so a merge drops every later cluster too.",
    edits: [["clusters.splice(best.b, 1)", "clusters.splice(best.b)"]],
  },
] satisfies Bug[];
