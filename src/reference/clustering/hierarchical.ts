/**
 * Hierarchical clustering. Agglomerative clustering keeps a table of distances between clusters, and each cluster's
 * nearest, so a merge usually costs O(rows). Divisive clustering is bisecting k-means. See spec/hierarchical.md.
 */
import type contracts from "../../contract/clustering/hierarchical.js";
import type { Linkage } from "../../contract/clustering/hierarchical.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkMatrix, checkSpread, demand } from "../math/arguments.js";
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
  const table = x.map((row, i) => new Float64Array(i).map((_, j) => distance(row, x[j])));
  const between = (i: number, j: number): number => table[Math.max(i, j)][Math.min(i, j)];
  const slots = indices(x.length);
  const nodes = indices(x.length);
  const sizes = x.map(() => 1);

  // Each slot remembers its nearest earlier slot (of several, the last), so the closest pair takes one pass to find.
  const nearestBefore = (i: number): number =>
    slots.reduce((best, j) => (j < i && table[i][j] <= table[i][best] ? j : best));
  const nearest = slots.map(nearestBefore);
  const gap = (i: number): number => table[i][nearest[i]];

  const merges: ClusterMerge[] = [];
  while (slots.length > 1) {
    const b = slots.slice(1).reduce((best, slot) => (gap(slot) < gap(best) ? slot : best));
    const a = nearest[b];
    const height = gap(b);
    // A ∪ B takes B's slot.
    slots.splice(slots.indexOf(a), 1);
    for (const c of slots.filter((slot) => slot !== b)) {
      const toUnion = update(between(a, c), between(b, c), height, sizes[a], sizes[b], sizes[c]);
      const isUnionNearest = b < c && toUnion <= gap(c);
      table[Math.max(b, c)][Math.min(b, c)] = toUnion;
      if (isUnionNearest) nearest[c] = b;
      else if (nearest[c] === a || nearest[c] === b) nearest[c] = nearestBefore(c);
    }
    nearest[b] = nearestBefore(b);
    sizes[b] += sizes[a];
    merges.push({ left: nodes[a], right: nodes[b], height, size: sizes[b] });
    nodes[b] = x.length + merges.length - 1;
  }
  return merges;
}

/** All rows − 1 merges, lowest first. */
export function mergeTree(x: Matrix, linkage: Linkage): ClusterMerge[] {
  checkMatrix("x", x);
  checkSpread("x", x);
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

/** The members on side 0, and those on side 1. Copies of one row all fall on one side, and any split of them will do. */
export function halvesOf(members: readonly number[], sides: readonly number[]): number[][] {
  const isSplit = sides.includes(0) && sides.includes(1);
  return [0, 1].map((side) => members.filter((_, i) => (isSplit ? sides[i] : i % 2) === side));
}

/**
 * Bisecting k-means: split the cluster with the greatest SSE by 2-means, until there are k. With one seed, the clusters
 * at k + 1 are those at k with one of them split.
 */
export function divisiveClustering(x: Matrix, k: number, seed = 0): { labels: number[]; sse: number } {
  checkMatrix("x", x);
  checkSpread("x", x);
  checkInteger("k", k, 1, x.length);
  const clusterOf = (members: readonly number[]) => {
    const rows = members.map((i) => x[i]);
    return { members, rows, sse: clusterSse(rows) };
  };
  const clusters = [clusterOf(indices(x.length))];
  const labels = zeros(x.length);
  while (clusters.length < k) {
    const chosen = argMax(clusters.map(({ rows, sse }) => (rows.length > 1 ? sse : -1)));
    const { members, rows } = clusters[chosen];
    const [staying, leaving] = halvesOf(members, kMeans(rows, 2, { seed }).labels);
    for (const i of leaving) labels[i] = clusters.length;
    clusters[chosen] = clusterOf(staying);
    clusters.push(clusterOf(leaving));
  }
  return { labels, sse: sum(clusters.map(({ sse }) => sse)) };
}

export default {
  "agglomerative.fit": { run: ({ x, linkage, k }) => agglomerativeClustering(x, linkage, k) },
  "divisive.fit": { run: ({ x, k, seed }) => divisiveClustering(x, k, seed) },
} satisfies OperationsFor<typeof contracts>;
