import type contracts from "../../src/contract/clustering/kmeans.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const rectangle = [[0, 0], [0, 2], [4, 0], [4, 2]];
const [red, green, blue] = [[255, 0, 0], [0, 128, 0], [0, 0, 255]];
/** From the centres 0 and 1, these take two rounds to settle. */
const twoGroups = single(0, 1, 2, 10, 11, 12);

export default {
  "kmeans.fit": [
    {
      id: "kmeans.local-optimum/bad-start",
      tier: "core",
      catches: "Ignoring the given centres, or improving on Lloyd's fixed point.",
      input: { x: rectangle, k: 2, centers: [[0, 0], [0, 2]] },
    },
    {
      id: "kmeans.local-optimum/good-start",
      tier: "core",
      catches: "Centres that are not the means of their clusters.",
      input: { x: rectangle, k: 2, centers: [[0, 0], [4, 0]] },
    },
    {
      id: "kmeans.objective/overall-mean",
      tier: "core",
      catches: "A median in place of the mean, or an SSE that is averaged or not squared.",
      input: { x: [[0, 1], [1, 1], [9, 4]], k: 1 },
    },
    {
      id: "kmeans.assign/euclidean",
      tier: "core",
      catches: "Manhattan distance, by which the origin is nearer to (5, 0) than to (3, 3).",
      input: { x: [[0, 0], [3, 3], [5, 0]], k: 2, centers: [[3, 3], [5, 0]] },
    },
    {
      id: "kmeans.assign/ninth-feature",
      tier: "core",
      catches: "A distance loop that drops the features after its last whole block.",
      input: { x: [0, 1, 8, 9].map((last) => [1, 1, 1, 1, 1, 1, 1, last % 2, last]), k: 2, centers: [0, 9].map((last) => [1, 1, 1, 1, 1, 1, 1, last % 2, last]) },
    },
    {
      id: "kmeans.update/one-round",
      tier: "core",
      catches: "Running one round too many or too few.",
      input: { x: twoGroups, k: 2, centers: single(0, 1), maxIterations: 1 },
    },
    {
      id: "kmeans.terminates/several-rounds",
      tier: "core",
      catches: "Stopping before the labels settle.",
      input: { x: single(0, 1, 3, 7, 12, 20, 33, 54), k: 3, centers: single(0, 1, 3) },
    },
    {
      id: "cluster.segmentation/three-colours",
      tier: "edge",
      catches: "Trouble with repeated rows and an SSE of zero.",
      input: { x: [red, red, green, blue, green, red, blue, blue, green], k: 3, centers: [red, green, blue] },
    },
    {
      id: "kmeans.update/far-center",
      tier: "edge",
      catches: "0/0 as the centre of a cluster that never gets a row.",
      input: { x: [[1, 1], [2, 1], [8, 8], [9, 8]], k: 3, centers: [[1, 1], [8, 8], [100, 100]] },
    },
    {
      id: "kmeans.update/middle-empties",
      tier: "edge",
      catches: "Assuming that a cluster which starts on a row stays non-empty.",
      input: { x: single(0, 1, 10, 11, 12, 20), k: 3, centers: single(0, 1, 20) },
    },
    {
      id: "kmeans.update/more-clusters-than-points",
      tier: "edge",
      catches: "An empty cluster's centre that lands outside the data.",
      input: { x: single(4, 3, 4), k: 3, centers: single(6, 2, 4) },
    },
    {
      id: "kmeans.assign/relocated-center",
      tier: "edge",
      catches: "Labels that are not assigned again after an empty cluster's centre is moved.",
      input: { x: single(12, 6, 4, 2), k: 4, centers: single(10, 12, 14, 2) },
    },
    {
      id: "kmeans.init/repeated-rows",
      tier: "edge",
      catches: "Starting two centres on copies of one row, and failing on the empty cluster.",
      input: { x: single(1, 1, 1, 5, 5, 9), k: 2 },
    },
    {
      id: "cluster.flat/one-row",
      tier: "edge",
      catches: "Trouble with the smallest input.",
      input: { x: [[3, -2]], k: 1 },
    },
    {
      id: "kmeans.assign/timestamps",
      tier: "numerics",
      catches: "Distances expanded into dot products, which cancel.",
      input: { x: twoGroups.map(([t]) => [1_700_000_000 + t]), k: 2, centers: single(1_700_000_000, 1_700_000_001) },
    },
    {
      id: "kmeans.terminates/tiny-units",
      tier: "numerics",
      catches: "An absolute threshold on how far the centres move.",
      input: { x: single(0, 1e-9, 2e-9, 10e-9, 11e-9, 12e-9), k: 2, centers: single(0, 1e-9) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
