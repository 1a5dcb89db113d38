/** The constants of spec/judging.md. Tolerances are doubles: they bound an error and need not be exact. */
import type { Profile } from "../../core/declaration.js";

/** u: the largest relative error of one rounding. */
export function unitRoundoff({ precision }: Profile): number {
  return precision === "float32" ? 1 / 16_777_216 : Number.EPSILON / 2;
}

/** The relative error allowed in a closed-form value, and the relative gap within which two candidates are tied. */
export function relativeSlack({ precision }: Profile): number {
  return precision === "float32" ? 1e-4 : 1e-9;
}

export function largestSize(values: Iterable<number>): number {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  return largest;
}

export function boundsOf(values: Iterable<number>): { least: number; most: number } {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return { least, most };
}

export function rangeOf(values: Iterable<number>): number {
  const { least, most } = boundsOf(values);
  return most - least;
}

/** The Euclidean length. Unlike `Math.hypot`, this gives the same bits on every engine. */
export function lengthOf(values: readonly number[]): number {
  const unit = largestSize(values) || 1;
  return unit * Math.sqrt(values.reduce((total, value) => total + (value / unit) * (value / unit), 0));
}
