/**
 * Hierarchical clustering. Agglomerative clustering keeps a table of distances between clusters, and each cluster's
 * nearest, so a merge usually costs O(rows). Divisive clustering is bisecting k-means. See spec/hierarchical.md.
 */
import type contracts from "../../contract/clustering/hierarchical.js";
import type { Linkage } from "../../contract/clustering/hierarchical.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkMatrix, demand } from "../math/arguments.js";
import { argMax, indices, meanRow, squaredDistance, sum, zeros } from "../math/vectors.js";
import { kMeans } from "./kmeans.js";

/** One join of a dendrogram. For m rows, nodes 0 to m − 1 are the rows, and merge number i makes node m + i. */
export interface ClusterMerge {
  readonly left: number;
  readonly right: number;
  readonly height: number;
  /** The number of rows under the new node. */
  readonly size: number;
}

/** The distance from cluster C to the union of A and B, from the three distances and the three sizes. */
export type LinkageUpdate = (ac: number, bc: number, ab: number, a: number, b: number, c: number) => number;

export const LINKAGE_UPDATES: Readonly<Record<Linkage, LinkageUpdate>> = {
  single: (ac, bc) => Math.min(ac, bc),
  complete: (ac, bc) => Math.max(ac, bc),
  average: (ac, bc, _ab, a, b) => (a * ac + b * bc) / (a + b),
  ward: (ac, bc, ab, a, b, c) => Math.sqrt(((a + c) * ac * ac + (b + c) * bc * bc - c * ab * ab) / (a + b + c)),
};

/** The table of distances then takes 1.6 GB. */
const MOST_ROWS = 20_000;

/** Merges the closest pair of clusters until one is left. */
export function mergeClosestClusters(
  x: Matrix,
  update: LinkageUpdate,
  distance: (a: Vector, b: Vector) => number = (a, b) => Math.sqrt(squaredDistance(a, b)),
): ClusterMerge[] {
  // A cluster lives in the slot of its last row. table[i][j] is the distance between slots i and j, for j < i.
  const table = x.map((row, i) => {
    const distances = new Float64Array(i);
    for (let j = 0; j < i; j++) distances[j] = distance(row, x[j]);
    return distances;
  });
  const between = (i: number, j: number): number => (j < i ? table[i][j] : table[j][i]);
  const [slots, nodes, sizes] = [indices(x.length), indices(x.length), x.map(() => 1)];
  // Each slot's nearest earlier slot, and the distance to it.
  const [nearest, gaps] = [zeros(x.length), new Float64Array(x.length)];
  const findNearest = (i: number): void => {
    gaps[i] = Number.POSITIVE_INFINITY;
    for (let at = 0; slots[at] < i; at++) consider(i, slots[at]);
  };
  const consider = (i: number, j: number): boolean => {
    if (table[i][j] > gaps[i]) return false;
    gaps[i] = table[i][j];
    nearest[i] = j;
    return true;
  };
  slots.forEach(findNearest);

  const merges: ClusterMerge[] = [];
  while (slots.length > 1) {
    const b = slots.reduce((best, slot) => (gaps[slot] < gaps[best] ? slot : best), slots[1]);
    const [a, height] = [nearest[b], gaps[b]];
    slots.splice(slots.indexOf(a), 1);
    for (const c of slots) {
      if (c === b) continue;
      table[Math.max(b, c)][Math.min(b, c)] = update(
        between(a, c),
        between(b, c),
        height,
        sizes[a],
        sizes[b],
        sizes[c],
      );
      const isUnionNearest = c > b && consider(c, b);
      if (!isUnionNearest && (nearest[c] === a || nearest[c] === b)) findNearest(c);
    }
    findNearest(b);
    sizes[b] += sizes[a];
    merges.push({ left: nodes[a], right: nodes[b], height, size: sizes[b] });
    nodes[b] = x.length + merges.length - 1;
  }
  return merges;
}

/** All rows − 1 merges, lowest first. */
export function mergeTree(x: Matrix, linkage: Linkage): ClusterMerge[] {
  checkMatrix("x", x);
  demand(x.length <= MOST_ROWS, "x", `has ${x.length} rows, but the table of distances holds at most ${MOST_ROWS}`);
  checkChoice("linkage", linkage, Object.keys(LINKAGE_UPDATES));
  return mergeClosestClusters(x, LINKAGE_UPDATES[linkage]);
}

/** Each row's cluster once the last k − 1 merges are undone, numbered from 0 in order of first row. */
export function cutMergeTree(merges: readonly ClusterMerge[], k: number): number[] {
  const rows = merges.length + 1;
  checkInteger("k", k, 1, rows);
  const roots = indices(2 * rows - 1);
  for (let step = rows - k - 1; step >= 0; step--) {
    roots[merges[step].left] = roots[rows + step];
    roots[merges[step].right] = roots[rows + step];
  }
  const rootOfRow = roots.slice(0, rows);
  const numbers = new Map([...new Set(rootOfRow)].map((root, number) => [root, number]));
  return rootOfRow.map((root) => numbers.get(root) as number);
}

export function agglomerativeClustering(
  x: Matrix,
  linkage: Linkage,
  k: number,
): { labels: number[]; heights: number[] } {
  const merges = mergeTree(x, linkage);
  return { labels: cutMergeTree(merges, k), heights: merges.map(({ height }) => height) };
}

/** Σ‖row − mean‖². */
export function clusterSse(rows: Matrix): number {
  const centre = meanRow(rows);
  return sum(rows.map((row) => squaredDistance(row, centre)));
}

/** Splits the cluster of highest `priority` until there are k. `bisect` gives each of its rows a side, 0 or 1. */
export function splitClusters(
  x: Matrix,
  k: number,
  bisect: (rows: Matrix) => readonly number[],
  priority: (rows: Matrix) => number = clusterSse,
): { labels: number[]; sse: number } {
  const rowsOf = (members: readonly number[]): Matrix => members.map((i) => x[i]);
  const clusters = [indices(x.length)];
  const priorities = [0];
  const labels = zeros(x.length);
  while (clusters.length < k) {
    const chosen = argMax(priorities);
    const members = clusters[chosen];
    const found = bisect(rowsOf(members));
    // Copies of one row all fall on one side, and any split of them is as good as another.
    const sides = found.includes(0) && found.includes(1) ? found : members.map((_, i) => i % 2);
    for (const [side, label] of [chosen, clusters.length].entries()) {
      clusters[label] = members.filter((_, i) => sides[i] === side);
      priorities[label] = clusters[label].length > 1 ? priority(rowsOf(clusters[label])) : Number.NEGATIVE_INFINITY;
      for (const i of clusters[label]) labels[i] = label;
    }
  }
  return { labels, sse: sum(clusters.map((members) => clusterSse(rowsOf(members)))) };
}

/** Bisecting k-means. With one seed, the clusters at k + 1 are those at k with one of them split. */
export function divisiveClustering(x: Matrix, k: number, seed = 0): { labels: number[]; sse: number } {
  checkMatrix("x", x);
  checkInteger("k", k, 1, x.length);
  return splitClusters(x, k, (rows) => kMeans(rows, 2, { seed }).labels);
}

export default {
  "agglomerative.fit": { run: ({ x, linkage, k }) => agglomerativeClustering(x, linkage, k) },
  "divisive.fit": { run: ({ x, k, seed }) => divisiveClustering(x, k, seed) },
} satisfies OperationsFor<typeof contracts>;
