import type contracts from "../../src/contract/clustering/hierarchical.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const doubling = single(0, 1, 3, 7);
const widening = single(0, 4, 9, 15);
const plane = [[0, 0], [3, 3], [5, 0], [12, 1], [-9, 6]];
/** Two pairs of siblings. Within the pairs the distances are √18 and √32, and across them all four are √50. */
const family = [[3, 0, 0, 0, 4, 0], [0, 3, 0, 0, 4, 0], [0, 0, 4, 0, 0, 3], [0, 0, 0, 4, 0, 3]];
const timestamps = (rows: number[][]): number[][] => rows.map(([second]) => [1_700_000_000 + second]);
const tiny = (rows: number[][]): number[][] => rows.map(([value]) => [value / 1_099_511_627_776]);
/** The pair has fewer rows than the other group, but the greater SSE. */
const uneven = single(0, 1, 2, 3, 100, 110);

export default {
  "agglomerative.fit": [
    { id: "cluster.agglomerative/single-heights", tier: "core", catches: "Squared heights, or heights that stop at the cut.", input: { x: doubling, linkage: "single", k: 2 } },
    { id: "cluster.agglomerative/complete-heights", tier: "core", catches: "The least distance where the greatest is meant.", input: { x: doubling, linkage: "complete", k: 2 } },
    { id: "cluster.agglomerative/average-heights", tier: "core", catches: "An average that ignores the clusters' sizes.", input: { x: doubling, linkage: "average", k: 2 } },
    { id: "cluster.agglomerative/ward-heights", tier: "core", catches: "Ward's update on unsquared distances, or heights on another scale.", input: { x: doubling, linkage: "ward", k: 2 } },
    { id: "cluster.agglomerative/single-chains", tier: "core", catches: "Ignoring the linkage: single linkage chains 9 to 0 and 4.", input: { x: widening, linkage: "single", k: 2 } },
    { id: "cluster.agglomerative/complete-pairs", tier: "core", catches: "Ignoring the linkage: complete linkage pairs 9 with 15.", input: { x: widening, linkage: "complete", k: 2 } },
    { id: "cluster.agglomerative/average-in-the-plane", tier: "core", catches: "Manhattan distance, or the distance between means in place of the mean distance.", input: { x: plane, linkage: "average", k: 3 } },
    { id: "cluster.agglomerative/ward-in-the-plane", tier: "core", catches: "Cluster sizes that are not kept up to date.", input: { x: [...plane, [13, 3]], linkage: "ward", k: 3 } },
    { id: "cluster.species/two-pairs", tier: "core", catches: "Heights that drift from the distances of a family tree.", input: { x: family, linkage: "average", k: 2 } },
    { id: "cluster.agglomerative/copies-first", tier: "edge", catches: "Taking a distance of zero for no distance.", input: { x: single(5, 1, 1, 1, 7), linkage: "complete", k: 3 } },
    { id: "cluster.agglomerative/cut-among-copies", tier: "edge", catches: "Losing rows or clusters when the cut falls among merges of height zero.", input: { x: single(5, 1, 1, 1), linkage: "complete", k: 3 } },
    { id: "cluster.agglomerative/cut-at-a-tie", tier: "edge", catches: "Cutting at a height, which cannot part two tied merges.", input: { x: single(0, 1, 5, 6), linkage: "single", k: 3 } },
    { id: "cluster.agglomerative/every-row-alone", tier: "edge", catches: "Always making one merge.", input: { x: single(0, 2), linkage: "ward", k: 2 } },
    { id: "cluster.agglomerative/one-cluster", tier: "edge", catches: "Stopping before the last merge.", input: { x: doubling, linkage: "average", k: 1 } },
    { id: "cluster.agglomerative/timestamps", tier: "numerics", catches: "Distances expanded into dot products, which cancel.", input: { x: timestamps(widening), linkage: "ward", k: 2 } },
    { id: "cluster.agglomerative/tiny-units", tier: "numerics", catches: "An absolute threshold below which distances count as equal.", input: { x: tiny(single(0, 15, 4, 9)), linkage: "complete", k: 2 } },
  ],
  "divisive.fit": [
    { id: "cluster.divisive/two-groups", tier: "core", catches: "Splitting at the median, or before 2-means has settled.", input: { x: uneven, k: 2 } },
    { id: "cluster.divisive/greatest-sse", tier: "core", catches: "Splitting the cluster with the most rows.", input: { x: uneven, k: 3 } },
    { id: "cluster.divisive/summed-not-averaged", tier: "core", catches: "Splitting the cluster with the greatest variance or diameter.", input: { x: single(0, 0, 0, 4, 4, 100, 105), k: 3 } },
    { id: "cluster.divisive/no-split", tier: "edge", catches: "Always making one split.", input: { x: doubling, k: 1 } },
    { id: "cluster.divisive/copies-stay-together", tier: "edge", catches: "Trying to split copies of one row while other rows share a cluster.", input: { x: single(1, 1, 1, 8, 9), k: 3 } },
    { id: "cluster.divisive/offset-rows", tier: "numerics", catches: "An SSE or distances expanded into dot products, which cancel.", input: { x: timestamps(uneven), k: 3 } },
    { id: "cluster.divisive/tiny-rows", tier: "numerics", catches: "An absolute threshold below which a cluster is not split.", input: { x: tiny(uneven), k: 3 } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
