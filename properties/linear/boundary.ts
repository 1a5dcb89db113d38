/** Queries that a slightly wrong linear boundary puts on the wrong side. */
import type { Matrix, Vector } from "../../src/core/fields.js";
import { type Draw, listOf } from "../generators/draw.js";

/** Fine enough to land beside the band, and coarse enough that a point between two grid rows fits a float32. */
const STEPS = 8192;

/**
 * Points whose true score is a little below `below` or a little above `above`: the edges of the band in which either
 * class is right. `scores` has the true score of each row. Each point lies between two rows, so a solver that is
 * accurate on the rows is as accurate there. Where no two rows straddle an edge, the point is a row.
 */
export function queriesBeside(
  draw: Draw,
  x: Matrix,
  scores: Vector,
  [below, above]: Vector,
  band: number,
  count: number,
): number[][] {
  const rows = listOf(x.length, (i) => i);
  return listOf(count, () => {
    const clearance = band * draw.pick([0.1, 0.1, 0.5, 2, 8]);
    const isAbove = draw.chance(0.5);
    const level = isAbove ? above + clearance : below - clearance;
    const [lower, upper] = [rows.filter((i) => scores[i] < level), rows.filter((i) => scores[i] > level)];
    if (lower.length === 0 || upper.length === 0) return [...draw.pick(x)];
    const [from, to] = [draw.pick(lower), draw.pick(upper)];
    const along =
      (isAbove ? Math.ceil : Math.floor)((STEPS * (level - scores[from])) / (scores[to] - scores[from])) / STEPS;
    return x[from].map((value, j) => value + along * (x[to][j] - value));
  });
}
