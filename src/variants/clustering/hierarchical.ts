import type contracts from "../../contract/clustering/hierarchical.js";
import type { AgglomerativeInput, AgglomerativeOutput } from "../../contract/clustering/hierarchical.js";
import type { VariantsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { merging, splitClusters, wardOnSquares } from "../../faults/clustering/hierarchical.js";
import { inFloat32 } from "../../faults/generic/changes.js";
import reference, { clusterSse, LINKAGE_UPDATES, type LinkageUpdate } from "../../reference/clustering/hierarchical.js";
import { kMeans, lloyd } from "../../reference/clustering/kmeans.js";
import { permutation, randomSource } from "../../reference/math/random.js";
import { argMax, argMin, mean, squaredDistance, sum, transpose } from "../../reference/math/vectors.js";

const { run: agglomerate } = reference["agglomerative.fit"];
const { run: divide } = reference["divisive.fit"];

/** Past this, the cubic textbook method is too slow to run often. */
const MOST_TEXTBOOK_ROWS = 16;

function distance(a: Vector, b: Vector): number {
  return Math.sqrt(squaredDistance(a, b));
}

function byDefinition(linkage: AgglomerativeInput["linkage"], a: Matrix, b: Matrix): number {
  const plainMean = (rows: Matrix): Vector => transpose(rows).map((values) => sum(values) / rows.length);
  if (linkage === "ward") return Math.sqrt(2 / (1 / a.length + 1 / b.length)) * distance(plainMean(a), plainMean(b));
  const distances = a.flatMap((first) => b.map((second) => distance(first, second)));
  return linkage === "average" ? mean(distances) : distances[(linkage === "single" ? argMin : argMax)(distances)];
}

/** Measures every pair of clusters afresh for each merge, and takes the last of the closest. */
function textbook({ x, linkage, k }: AgglomerativeInput): AgglomerativeOutput {
  let clusters = x.map((_, i) => [i]);
  let labels = x.map((_, i) => i);
  const heights: number[] = [];
  while (clusters.length > 1) {
    const pairs = clusters.flatMap((a, at) => clusters.slice(0, at).map((b) => [a, b])).reverse();
    const distances = pairs
      .map((pair) => pair.map((side) => side.map((i) => x[i])))
      .map(([a, b]) => byDefinition(linkage, a, b));
    const closest = argMin(distances);
    heights.push(distances[closest]);
    clusters = [pairs[closest].flat(), ...clusters.filter((cluster) => !pairs[closest].includes(cluster))];
    if (clusters.length === k) labels = x.map((_, i) => clusters.findIndex((cluster) => cluster.includes(i)));
  }
  return { labels, heights };
}

function shuffled(input: AgglomerativeInput): AgglomerativeOutput {
  const order = permutation(input.x.length, randomSource(input.k));
  const { labels, heights } = agglomerate({ ...input, x: order.map((i) => input.x[i]) });
  return { labels: order.map((_, i) => labels[order.indexOf(i)]), heights };
}

export default {
  "agglomerative.fit": [
    { name: "ties are broken in a shuffled order", run: shuffled },
    {
      name: "the definitions, with Ward from plain means",
      run: (input) => (input.x.length > MOST_TEXTBOOK_ROWS ? agglomerate : textbook)(input),
    },
    {
      name: "clusters numbered from 1, no heights",
      run: (input) => ({ labels: shuffled(input).labels.map((label) => input.k - label) }),
    },
    {
      name: "Ward on squared distances",
      run(input) {
        if (input.linkage !== "ward") return agglomerate(input);
        const { labels, heights } = merging({ ward: wardOnSquares }, squaredDistance)(input);
        return { labels, heights: heights.map(Math.sqrt) };
      },
    },
    {
      name: "a float32 table",
      declaration: { precision: "float32" },
      run: (input) =>
        merging(
          {
            [input.linkage]: (...terms: Parameters<LinkageUpdate>) =>
              Math.fround(LINKAGE_UPDATES[input.linkage](...terms)),
          },
          (a, b) => Math.fround(distance(a, b)),
        )(input),
    },
  ],
  "divisive.fit": [
    {
      name: "each split is the best of three, clusters numbered from 1, no SSE",
      run({ x, k, seed }) {
        const { labels } = splitClusters(x, k, (rows) => kMeans(rows, 2, { seed, restarts: 3 }).labels);
        return { labels: labels.map((label) => k - label) };
      },
    },
    {
      name: "no seed: each split starts from the first row and the one farthest from it",
      declaration: { accepts: [] },
      run: ({ x, k }) =>
        splitClusters(x, k, (rows) => {
          const farthest = rows[argMax(rows.map((row) => distance(row, rows[0])))];
          return lloyd(rows, [farthest, rows[0]]).labels;
        }),
    },
    {
      name: "stops when every cluster holds copies of one row",
      run: (input) => divide({ ...input, k: Math.min(input.k, new Set(input.x.map(String)).size) }),
    },
    {
      name: "float32 errors",
      declaration: { precision: "float32" },
      run: ({ x, k, seed }) =>
        inFloat32(
          splitClusters(
            x,
            k,
            (rows) => kMeans(rows, 2, { seed }).labels,
            (rows) => Math.fround(clusterSse(rows)),
          ),
        ),
    },
  ],
} satisfies VariantsFor<typeof contracts>;
