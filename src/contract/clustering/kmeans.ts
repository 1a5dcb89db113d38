import { z } from "zod";
import { canonicalPartition } from "../../core/comparison.js";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, countOf, indexInto, list, real, seed, table } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";

const fit = defineContract({
  meaning: "Runs Lloyd's algorithm to a fixed point, or for `maxIterations` rounds of assign then update.",
  input: z.strictObject({
    x: table(real, "rows", "features").describe("The rows to cluster."),
    k: countOf("clusters").describe("The number of clusters, at most the number of rows."),
    centers: table(real, "clusters", "features").optional().describe("The starting centres."),
    maxIterations: z.int().min(1).optional().describe("Stop after this many rounds."),
    restarts: z
      .int()
      .min(1)
      .max(10_000)
      .optional()
      .describe("Start this many times, up to 10,000, and keep the least SSE. Not with `centers`."),
    seed: seed.optional().describe("Seeds the choice of starting centres."),
  }),
  output: z.object({
    labels: list(indexInto("clusters"), "rows").describe("Each row's cluster: a position in `centers`."),
    centers: table(computed, "clusters", "features").describe("The final centres."),
    sse: computed.optional().describe("The summed squared distance from each row to its cluster's centre."),
  }),
  invalid({ x, k, centers, restarts }) {
    return centers && restarts ? "restarts: cannot be combined with centers" : tooFewRows(k, x.length);
  },
  canonical({ labels, centers }) {
    // Empty clusters come last. Where their centres went is what tells several faults apart.
    const order = new Set([...labels, ...centers.keys()]);
    return { labels: canonicalPartition(labels), centers: [...order].map((cluster) => centers[cluster]) };
  },
  // A target's own start is unknown, but steps like its own stay where it ended.
  pinned: ({ x, k, centers }, output) => (centers ? undefined : { x, k, centers: output.centers }),
});

export type KMeansInput = InputOf<typeof fit>;
export type KMeansOutput = OutputOf<typeof fit>;

export default { "kmeans.fit": fit };
