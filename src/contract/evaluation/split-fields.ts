/** The fields that the ways of splitting rows share. */
import { z } from "zod";
import { indexInto, label, list, seed } from "../../core/fields.js";

/** Every fold lists every row, so an answer holds rows times folds positions. */
const MOST_POSITIONS = 100_000_000;

export const y = list(label, "rows").describe("The class of each row.");
export const shuffleSeed = seed.optional().describe("Seeds a uniformly random choice of rows.");
export const positions = list(indexInto("rows"));
export const trainAndTest = z.object({
  train: positions.describe("The rows to fit on, as positions from 0, in any order."),
  test: positions.describe("The rows to score on."),
});

export function tooManyPositions(count: number): string | undefined {
  return count > MOST_POSITIONS ? `rows: the folds would hold ${count} positions, over ${MOST_POSITIONS}` : undefined;
}
