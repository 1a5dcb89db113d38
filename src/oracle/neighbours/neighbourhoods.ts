/** Which rows must be, and which may be, among a query's k nearest. */
import type { KnnSearch } from "../../contract/neighbours/knn.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { relativeSlack } from "../judging/tolerances.js";

const MOST_DIFFERENCES = 2e9;

/** Every allowed choice of neighbours is all of `certain` and any `places` of `tied`. */
export interface Neighbourhood {
  readonly certain: readonly number[];
  /** The rows tied with the k-th. */
  readonly tied: readonly number[];
  readonly places: number;
}

/** A sum of p terms of one sign is right to (p + 2)·u, which is far inside the band in which distances are tied. */
function distance(row: Vector, query: Vector, isManhattan: boolean): number {
  let total = 0;
  for (let j = 0; j < row.length; j++) {
    const gap = Math.abs(row[j] - query[j]);
    total += isManhattan ? gap : gap * gap;
  }
  return isManhattan ? total : Math.sqrt(total);
}

export function neighbourhoodsOf({ x, k, queries, metric }: KnnSearch, profile: Profile): Neighbourhood[] {
  if (x.length * queries.length * x[0].length > MOST_DIFFERENCES) {
    throw new TooMuchWork(`rows × queries × features is past ${MOST_DIFFERENCES}`);
  }
  const band = 1 + relativeSlack(profile);
  const distances = new Float64Array(x.length);
  return queries.map((query) => {
    for (let i = 0; i < x.length; i++) distances[i] = distance(x[i], query, metric === "manhattan");
    const radius = distances.toSorted()[k - 1];
    const [certain, tied]: number[][] = [[], []];
    for (let i = 0; i < x.length; i++) {
      if (distances[i] * band < radius) certain.push(i);
      else if (distances[i] <= radius * band) tied.push(i);
    }
    return { certain, tied, places: k - certain.length };
  });
}
