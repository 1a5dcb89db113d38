/** Checks of the arguments that trees, forests and boosting share. */
import type { Matrix, Vector } from "../../core/fields.js";
import { checkInteger, checkList, checkMatrix, checkPositive, checkVector, demand } from "../math/arguments.js";
import type { TreeOptions } from "./tree-growth.js";

/** Gains are squares of sums of targets, which must neither overflow nor vanish. */
const TARGET_SIZES = { least: 1e-130, most: 1e130 };

export function checkTargets(y: Vector, rows: number): void {
  checkVector("y", y, rows);
  const size = y.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  const isInRange = size === 0 || (size >= TARGET_SIZES.least && size <= TARGET_SIZES.most);
  demand(isInRange, "y", `has a largest size of ${size}, which is too extreme to square: rescale it`);
}

export function checkShare(name: string, share: number): void {
  checkPositive(name, share);
  demand(share <= 1, name, `is ${share}, but must be at most 1`);
}

/** A non-empty list of positions below `count`. */
export function checkPositions(name: string, positions: readonly number[], count: number): void {
  checkList(name, positions);
  for (const [i, position] of positions.entries()) checkInteger(`${name}[${i}]`, position, 0, count - 1);
}

export function checkGrowth(x: Matrix, { maxDepth, categorical = [] }: TreeOptions): void {
  checkMatrix("x", x);
  if (maxDepth !== undefined) checkInteger("maxDepth", maxDepth, 1);
  if (categorical.length !== 0) checkPositions("categorical", categorical, x[0].length);
}
