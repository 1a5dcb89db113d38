/** Queries at which the best class only just wins, so that a small fault changes a prediction. For a boundary of any shape. */
import type { Matrix, Vector } from "../../src/core/fields.js";
import { contenders, type Scores } from "../../src/oracle/judging/probabilities.js";
import type { Draw } from "../generators/draw.js";

/**
 * Up to `pairs` pairs of queries that face each other across a boundary. Each starts as two of `points` that different
 * classes win, and closes in by halves for as long as a single class wins, or `mostHalvings` times.
 */
export function acrossBoundaries(
  draw: Draw,
  points: Matrix,
  scores: (query: Vector) => Scores,
  pairs: number,
  mostHalvings = 30,
): Vector[] {
  const round = draw.profile.precision === "float32" ? Math.fround : (value: number): number => value;
  const winnerAt = (query: Vector): number | undefined => {
    const [winner, rival] = contenders(scores(query));
    return rival === undefined ? winner : undefined;
  };
  const ends = points.map((point) => ({ point, winner: winnerAt(point) })).filter(({ winner }) => winner !== undefined);
  const queries: Vector[] = [];
  for (let pair = 0; pair < pairs && ends.length > 0; pair++) {
    const start = draw.pick(ends);
    const others = ends.filter(({ winner }) => winner !== start.winner);
    if (others.length === 0) break;
    let [inside, outside] = [start.point, draw.pick(others).point];
    for (let halving = 0; halving < mostHalvings; halving++) {
      const middle = inside.map((value, j) => round((value + outside[j]) / 2));
      const winner = winnerAt(middle);
      if (winner === undefined) break;
      if (winner === start.winner) inside = middle;
      else outside = middle;
    }
    queries.push(inside, outside);
  }
  return queries;
}

/** The `count` candidates at which one class wins by least. For features that have no values in between. */
export function closestCalls<Query>(
  candidates: readonly Query[],
  scores: (query: Query) => Scores,
  count: number,
): Query[] {
  const leadAt = (query: Query): number => {
    const scored = scores(query);
    const [best, second] = scored.values.toSorted((a, b) => b - a);
    return contenders(scored).length === 1 ? Math.min(best - second, Number.MAX_VALUE) : Number.POSITIVE_INFINITY;
  };
  const ranked = candidates.map((query) => ({ query, lead: leadAt(query) })).sort((a, b) => a.lead - b.lead);
  return ranked.slice(0, count).map(({ query }) => query);
}
