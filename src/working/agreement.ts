/** Comparing numbers that rounding may have moved apart. */
import type { Vector } from "../core/fields.js";
import { sum } from "../reference/math/vectors.js";

type Numbers = number | Vector | undefined;

/** Whether each number is within `allowed` of its counterpart. Undefined where there is nothing sound to compare. */
export function agrees(got: Numbers, expected: Numbers, allowed: number): boolean | undefined {
  if (got === undefined || expected === undefined) return undefined;
  const [values, targets] = [[got].flat(), [expected].flat()];
  if (!Number.isFinite(allowed) || !targets.every(Number.isFinite)) return undefined;
  return targets.every((target, i) => Math.abs(values[i] - target) <= allowed);
}

/** False if any is false, and otherwise undefined if any is undefined. */
export function allHold(results: readonly (boolean | undefined)[]): boolean | undefined {
  return results.includes(false) ? false : results.every(Boolean) || undefined;
}

/** Σ terms, or the exact value where only rounding parts the two. So terms that cancel give 0, and not 1e-16. */
export function tidySum(terms: Vector, exact = 0): number {
  const [total, size] = [sum(terms), sum(terms.map(Math.abs))];
  return Number.isFinite(size) && Math.abs(total - exact) <= 1e-13 * size ? exact : total;
}
