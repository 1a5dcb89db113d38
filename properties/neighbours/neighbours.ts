/** Rows, a k and queries for k-nearest neighbours. The labels or targets are drawn apart from them. */
import type { KnnSearch } from "../../src/contract/neighbours/knn.js";
import type { Matrix, Vector } from "../../src/core/fields.js";
import { awkwardRows, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, mixedUnits, sharedUnits } from "../generators/units.js";

/** Mostly small, of both parities; at times any share of the rows, since libraries change method at half of them. */
function neighbourCount(draw: Draw, rows: number): number {
  return draw.integer(1, Math.min(rows, draw.pick([3, 5, 9, rows])));
}

export function ordinarySearch(
  draw: Draw,
  rows = rowCount(draw, 3),
  features = featureCount(draw),
  queries = queryCount(draw, features),
): KnnSearch {
  const x = ordinaryRows(draw, rows, features);
  return { x, k: neighbourCount(draw, rows), queries: queriesNear(draw, x, queries) };
}

/** Large along one axis: rows, queries or features. */
export function largeSearch(draw: Draw): KnnSearch {
  const axis = draw.pick(["rows", "rows", "rows", "queries", "features"]);
  if (axis === "rows") return ordinarySearch(draw, largeRowCount(draw), featureCount(draw, 4), 12);
  if (axis === "queries") return ordinarySearch(draw, draw.integer(6, 12), featureCount(draw, 3), largeRowCount(draw));
  const features = Math.min(draw.pick([33, 65, 130]), draw.profile.limits.features ?? Number.POSITIVE_INFINITY);
  return ordinarySearch(draw, draw.integer(12, 20), Math.max(1, features), 12);
}

export function tiedSearch(draw: Draw): KnnSearch {
  const x = awkwardRows(draw, draw.chance(0.1) ? draw.integer(31, 40) : draw.integer(1, 10), featureCount(draw, 3));
  const nudged = (row: Vector): Vector => row.map((value) => value + draw.pick([0, 0, 0, 0.5, -1, 1]));
  const queries = listOf(draw.integer(1, 5), () => (draw.chance(0.1) ? x[0].map(() => 0) : nudged(draw.pick(x))));
  return { x, k: neighbourCount(draw, x.length), queries };
}

/** Queries well outside the rows, where a search with a fixed radius or a bounded grid finds nothing. */
export function distantSearch(draw: Draw): KnnSearch {
  const search = ordinarySearch(draw);
  const stretch = draw.pick([4, 16, 128]);
  return { ...search, queries: search.queries.map((query) => query.map((value) => stretch * value)) };
}

export function searchInUnits(draw: Draw): KnnSearch {
  const { x, k, queries } = ordinarySearch(draw);
  const units = (draw.chance(0.8) ? sharedUnits : mixedUnits)(draw, x[0].length);
  return { x: inUnits(x, units), k, queries: inUnits(queries, units) };
}

/** Pairs of queries on the two sides of a point where `predict` changes, found by halving the way between two rows. */
export function queriesAtBoundaries(draw: Draw, x: Matrix, predict: (query: Vector) => unknown): Matrix {
  const halvings = draw.profile.precision === "float32" ? 5 : draw.pick([4, 8, 20, 25]);
  return listOf(2, () => {
    const ends = [draw.pick(x), draw.pick(x)];
    const first = predict(ends[0]);
    for (let step = 0; step < halvings; step++) {
      const middle = ends[0].map((value, j) => (value + ends[1][j]) / 2);
      ends[predict(middle) === first ? 0 : 1] = middle;
    }
    return ends;
  }).flat();
}
