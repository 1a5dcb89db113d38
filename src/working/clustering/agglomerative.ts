/** Agglomerative clustering, worked: the distances between rows, each merge, and the new cluster's linkages. */
import type { AgglomerativeInput, AgglomerativeOutput, Linkage } from "../../contract/clustering/hierarchical.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { Sheet } from "../../core/working.js";
import { demand } from "../../reference/math/arguments.js";
import { argMax, argMin, meanRow, squaredDistance, subtract, sum } from "../../reference/math/vectors.js";

/** Every merge looks at every pair. */
const MOST_ROWS = 500;

const MEANINGS: Readonly<Record<Linkage, string>> = {
  single: "the least distance from a row of A to a row of B",
  complete: "the greatest distance from a row of A to a row of B",
  average: "the mean distance from a row of A to a row of B",
  ward: "√(2·|A|·|B| / (|A| + |B|)) · ‖mean of A − mean of B‖",
};

/** `table[i][j]` is the distance between rows i and j, for j < i. */
function distanceTable(x: Matrix, { say, step, each }: Sheet<unknown>): Matrix {
  return x.map((row, i) => {
    const distances = x.slice(0, i).map((other) => {
      const terms = each("the features in a distance", subtract(row, other)).map((difference) => difference ** 2);
      return step("the distance between two rows", Math.sqrt(sum(terms)));
    });
    if (i > 0) say`distances from x[${i}] = ${row} to the rows before it: ${distances}`;
    return distances;
  });
}

/** All four linkages are steps, since one is often mistaken for another. */
function linkageOf({ x, linkage }: AgglomerativeInput, table: Matrix, a: Vector, b: Vector, sheet: Sheet<unknown>) {
  const { say, step, each } = sheet;
  const all = a.flatMap((i) => b.map((j) => table[Math.max(i, j)][Math.min(i, j)]));
  const distances = each("the pairs of rows between two clusters", all);
  const [meanA, meanB] = [a, b].map((members) => meanRow(members.map((i) => x[i])));
  const gap = step("the distance between two clusters' means", Math.sqrt(squaredDistance(meanA, meanB)));
  const factor = step("Ward's factor for the clusters' sizes", (2 * a.length * b.length) / (a.length + b.length));
  step("the number of rows in two clusters together", a.length + b.length);
  const count = step("the divisor of the average linkage", distances.length);
  const linkages = {
    single: step("the least distance between two clusters' rows", distances[argMin(distances)]),
    complete: step("the greatest distance between two clusters' rows", distances[argMax(distances)]),
    average: step("the mean distance between two clusters' rows", sum(distances) / count),
    ward: Math.sqrt(factor) * gap,
  };
  const height = step("the linkage between two clusters", linkages[linkage]);
  if (all.length === 1) return height;
  if (linkage === "ward") say`  d(${b}, ${a}) = √(${factor}) · ‖${meanB} − ${meanA}‖ = ${height}`;
  else say`  d(${b}, ${a}) = ${{ single: "min", complete: "max", average: "mean" }[linkage]} ${distances} = ${height}`;
  return height;
}

export function workMerges(input: AgglomerativeInput, sheet: Sheet<unknown>): AgglomerativeOutput {
  const { x, linkage } = input;
  const { say, step, each } = sheet;
  demand(x.length <= MOST_ROWS, "x", "has too many rows to work through");
  say`${linkage} linkage: d(A, B) = ${MEANINGS[linkage]}`;
  const table = distanceTable(x, sheet);
  const k = step("the number of clusters to keep", input.k);
  const pairOf = (a: Vector, b: Vector) => ({ a, b, height: linkageOf(input, table, a, b, sheet) });
  let clusters: Matrix = x.map((_, i) => [i]);
  let pairs = clusters.flatMap((a, i) => clusters.slice(i + 1).map((b) => pairOf(a, b)));
  let cut = clusters;
  const heights: number[] = [];
  while (clusters.length > 1) {
    const candidates = pairs.length > 1 ? each("the pairs of clusters", pairs) : pairs;
    const least = candidates.reduce((lowest, pair) => Math.min(lowest, pair.height), Number.POSITIVE_INFINITY);
    const closest = candidates.filter((pair) => pair.height <= least + 1e-12 * Math.abs(least));
    const [{ a, b, height }, isTied] = [sheet.either("tied pairs", closest), closest.length > 1];
    heights.push(step("a merge's reported height", height));
    say`merge the closest clusters, rows ${a} and ${b}, at height ${height}${isTied ? " (another pair ties)" : ""}`;
    const union = [...a, ...b].sort((i, j) => i - j);
    const isLeft = (cluster: Vector): boolean => cluster !== a && cluster !== b;
    const others = clusters.filter(isLeft);
    pairs = pairs.filter((pair) => isLeft(pair.a) && isLeft(pair.b)).concat(others.map((one) => pairOf(one, union)));
    clusters = [...others, union];
    if (clusters.length >= k) cut = clusters.toSorted((one, other) => one[0] - other[0]);
  }
  const labels = x.map((_, i) => cut.findIndex((members) => members.includes(i)));
  say`with k = ${k}, the clusters are rows ${cut}, so the labels are ${labels} in any numbering`;
  return { labels, heights: each("the merges' heights", heights) };
}
