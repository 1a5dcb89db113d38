/** Wrong ways to find the k nearest rows. Each is a fault of both classification and regression. */
import type { KnnSearch } from "../../contract/neighbours/knn.js";
import type { Fault } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { dot, mean, squaredDistance, subtract, transpose } from "../../reference/math/vectors.js";
import { manhattanDistance, nearestNeighbours, nearestRowsBy } from "../../reference/neighbours/knn.js";
import { firstFeatures, inFloat32 } from "../generic/changes.js";

/** Each query's neighbours, as positions. */
export type Search = (input: KnnSearch) => number[][];

export const rightSearch: Search = ({ x, k, queries, metric }) => nearestNeighbours(x, k, queries, metric);

/** Replaces the Euclidean distance. */
export function searchBy(distance: (row: Vector, query: Vector) => number): Search {
  return (input) =>
    input.metric === "manhattan"
      ? rightSearch(input)
      : input.queries.map((query) => nearestRowsBy(input.x, input.k, (row) => distance(row, query)));
}

export function expandedDistance(row: Vector, query: Vector): number {
  return dot(row, row) - 2 * dot(row, query) + dot(query, query);
}

/** Chooses from all rows, ranked nearest first, with their distances. */
export function searchRanked(choose: (ranked: number[], input: KnnSearch, distances: Vector) => number[]): Search {
  return (input) => {
    const distance = input.metric === "manhattan" ? manhattanDistance : squaredDistance;
    return rightSearch({ ...input, k: input.x.length }).map((ranked, q) =>
      choose(
        ranked,
        input,
        input.x.map((row) => distance(row, input.queries[q])),
      ),
    );
  };
}

function searchAmong(isSeen: (position: number, input: KnnSearch, distances: Vector) => boolean): Search {
  return searchRanked((ranked, input, distances) => {
    const seen = ranked.filter((i) => isSeen(i, input, distances));
    return (seen.length > 0 ? seen : ranked).slice(0, input.k);
  });
}

export const SEARCH_FAULTS: readonly Omit<Fault<KnnSearch, number[][]>, "otherRuns">[] = [
  {
    name: "manhattan",
    mistake: "neighbours are always chosen by Manhattan distance",
    cure: "Sum the squares of the differences, unless another metric is asked for.",
    run: searchBy(manhattanDistance),
  },
  {
    name: "ignores-metric",
    mistake: "the metric is ignored",
    cure: "Pass the metric on to the search, and to the bound that prunes a tree.",
    run: (input) => rightSearch({ ...input, metric: "euclidean" }),
  },
  {
    name: "expanded-distance",
    mistake: "distances are expanded as x·x − 2x·q + q·q, which cancels on large coordinates",
    cure: "Square the differences, or subtract the data's mean first.",
    run: searchBy(expandedDistance),
  },
  {
    name: "rounded-distance",
    mistake: "distances are rounded to a fixed number of decimals before they are compared",
    cure: "Compare distances as they are.",
    run: searchBy((row, query) => Math.round(1e6 * Math.sqrt(squaredDistance(row, query)))),
  },
  {
    name: "float32-rows",
    mistake: "rows are stored in float32, but the target does not declare it",
    cure: 'Keep the rows in float64, or declare "precision": "float32".',
    run: (input) => rightSearch(inFloat32(input)),
  },
  {
    name: "standardised",
    mistake: "features are standardised before distances are taken",
    cure: "Use the features as they come, and leave scaling to the caller.",
    run(input) {
      const spreads = transpose(input.x).map((values) => {
        const centre = mean(values);
        return Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1;
      });
      return searchBy((row, query) => Math.hypot(...subtract(row, query).map((gap, j) => gap / spreads[j])))(input);
    },
  },
  {
    name: "first-sixteen-features",
    mistake: "distances use only the first sixteen features",
    cure: "Finish the loop over the features that are left after the last whole block.",
    run: (input) => rightSearch({ ...input, x: firstFeatures(input.x, 16), queries: firstFeatures(input.queries, 16) }),
  },
  {
    name: "one-more-neighbour",
    mistake: "k + 1 neighbours are used",
    cure: "Compare with < where the loop has <=.",
    run: searchRanked((ranked, { k }) => ranked.slice(0, k + 1)),
  },
  {
    name: "even-k-lowered",
    mistake: "an even k is lowered by one to avoid ties",
    cure: "Use k as it is given.",
    run: searchRanked((ranked, { k }) => ranked.slice(0, k - 1 + (k % 2))),
  },
  {
    name: "k-capped",
    mistake: "at most 32 neighbours are kept",
    cure: "Size the buffer of neighbours by k.",
    run: searchRanked((ranked, { k }) => ranked.slice(0, Math.min(k, 32))),
  },
  {
    name: "skips-equal-rows",
    mistake: "a row at distance zero is skipped, as if the query were being left out of its own data",
    cure: "Count a row that equals the query like any other.",
    run: searchAmong((i, _, distances) => distances[i] > 0),
  },
  {
    name: "keyed-by-distance",
    mistake: "rows are kept in a map keyed by distance, so equally distant rows count once",
    cure: "Sort positions by distance, and keep every one.",
    run: searchAmong((i, _, distances) => distances.indexOf(distances[i]) === i),
  },
  {
    name: "all-tied-rows",
    mistake: "every row tied with the k-th is used, which makes more than k",
    cure: "Take exactly k rows, breaking the tie in any way.",
    run: searchRanked((ranked, { k }, distances) => ranked.filter((i) => distances[i] <= distances[ranked[k - 1]])),
  },
  {
    name: "one-side-of-the-tree",
    mistake: "past 30 rows, the search never looks on the far side of its tree's first split",
    cure: "Visit the far side whenever the splitting plane is nearer than the k-th neighbour so far.",
    run(input) {
      const { x, k, queries } = input;
      const split = mean(x.map(([first]) => first));
      return rightSearch({ ...input, k: x.length }).map((ranked, q) => {
        const isFar = (i: number): number => Number(x.length > 30 && x[i][0] < split !== queries[q][0] < split);
        return ranked.sort((a, b) => isFar(a) - isFar(b)).slice(0, k);
      });
    },
  },
  {
    name: "first-256-rows",
    mistake: "only the first 256 rows are searched",
    cure: "Merge the nearest rows of every block.",
    run: searchAmong((i) => i < 256),
  },
  {
    name: "stale-k",
    mistake: "a search over the same rows as the last one keeps the last k",
    cure: "Keep nothing between requests, or key the cache by every input.",
    run: (input, previous) =>
      rightSearch(String(previous?.x) === String(input.x) ? { ...input, k: previous?.k ?? 1 } : input),
  },
];
