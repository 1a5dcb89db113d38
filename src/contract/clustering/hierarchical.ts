import { z } from "zod";
import { canonicalPartition } from "../../core/comparison.js";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, real, seed, table } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";

export const LINKAGES = ["single", "complete", "average", "ward"] as const;
export type Linkage = (typeof LINKAGES)[number];

const x = table(real, "rows", "features").describe("The rows to cluster.");
const k = z.int().min(1).describe("The number of clusters, at most the number of rows.");
const labels = list(z.int(), "rows").describe("Each row's cluster, in any numbering.");

const agglomerative = defineContract({
  meaning: "Starts with each row alone, and merges the two closest clusters until one is left.",
  input: z.strictObject({ x, linkage: z.enum(LINKAGES).describe("How far apart two clusters are."), k }),
  output: z.object({
    labels: labels.describe("Each row's cluster when k are left, in any numbering."),
    heights: list(computed).optional().describe("The linkage distance of each of the rows − 1 merges, in their order."),
  }),
  invalid: (input) => tooFewRows(input.k, input.x.length),
  canonical: (output) => ({ ...output, labels: canonicalPartition(output.labels) }),
});

const divisive = defineContract({
  meaning: "Starts with one cluster, and splits the one with the greatest SSE by 2-means until there are k.",
  input: z.strictObject({ x, k, seed: seed.optional().describe("Seeds the starting centres of every split.") }),
  output: z.object({
    labels,
    sse: computed.optional().describe("The summed squared distance from each row to its cluster's mean."),
  }),
  invalid: (input) => tooFewRows(input.k, input.x.length),
  canonical: (output) => ({ ...output, labels: canonicalPartition(output.labels) }),
});

export type AgglomerativeInput = InputOf<typeof agglomerative>;
export type AgglomerativeOutput = OutputOf<typeof agglomerative>;
export type DivisiveInput = InputOf<typeof divisive>;
export type DivisiveOutput = OutputOf<typeof divisive>;

export default { "agglomerative.fit": agglomerative, "divisive.fit": divisive };
