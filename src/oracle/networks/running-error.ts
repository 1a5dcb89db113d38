/**
 * Doubles that carry a bound on their error: how far rounding can take the same formula, in the target's precision and
 * with its sums in any order. spec/losses.md and spec/networks.md give the rules.
 */
import type { Profile } from "../../core/declaration.js";
import { largestSize, unitRoundoff } from "../judging/tolerances.js";
import type { Arithmetic } from "./arithmetic.js";

export interface Bounded {
  readonly value: number;
  /** Not finite once a value may have overflowed. */
  readonly error: number;
}

/** Well inside the normal numbers of each precision. */
const RANGES = { float32: { least: 1e-37, most: 1e37 }, float64: { least: 1e-300, most: 1e300 } };
/** The roundings allowed to a sigmoid, tanh or softmax. They count absolutely, as 1 − a and (e − 1)/(e + 1) need. */
const FUNCTION_ROUNDINGS = 8;
/** Up to this loss, the ordinary tiers allow for a probability that was rounded before its logarithm was taken. */
const MOST_ORDINARY_SURPRISE = 16;

/** The least size that the value can have. */
function nearestToZero({ value, error }: Bounded): number {
  return Math.max(0, Math.abs(value) - error);
}

function exponentials(scores: readonly Bounded[]): { powers: number[]; total: number; top: number; shift: number } {
  const top = scores.reduce((most, { value }) => Math.max(most, value), Number.NEGATIVE_INFINITY);
  const powers = scores.map(({ value }) => Math.exp(value - top));
  // The most by which the difference of two scores can be off.
  const shift = 2 * largestSize(scores.map(({ error }) => error));
  return { powers, total: powers.reduce((a, b) => a + b), top, shift };
}

export function runningError(profile: Profile): Arithmetic<Bounded> {
  const u = unitRoundoff(profile);
  const { least, most } = RANGES[profile.precision];
  const rounded = (value: number, inherited: number): Bounded => ({
    value,
    error: Math.abs(value) < most ? inherited + u * Math.abs(value) + least : Number.POSITIVE_INFINITY,
  });
  return {
    mostWork: 2e7,
    of: (value) => ({ value, error: 0 }),
    sum(terms) {
      let [total, inherited, size] = [0, 0, 0];
      for (const { value, error } of terms) {
        total += value;
        inherited += error;
        size += Math.abs(value);
      }
      return rounded(total, inherited + (terms.length - 1) * u * size);
    },
    minus: (a, b) => rounded(a.value - b.value, a.error + b.error),
    times: (a, b) => rounded(a.value * b.value, Math.abs(a.value) * b.error + a.error * (Math.abs(b.value) + b.error)),
    over: (a, count) => rounded(a.value / count, (a.error + u * Math.abs(a.value)) / count),
    abs: ({ value, error }) => ({ value: Math.abs(value), error }),
    relu: ({ value, error }) => ({ value: Math.max(0, value), error: value < -error ? 0 : error }),
    step(z) {
      if (z.value === 0) return { value: 0.5, error: 0.5 };
      return { value: Number(z.value > 0), error: nearestToZero(z) > 0 ? 0 : 1 };
    },
    sigmoid(z) {
      const steepest = Math.min(1 / 4, Math.exp(-nearestToZero(z)));
      return rounded(1 / (1 + Math.exp(-z.value)), steepest * z.error + FUNCTION_ROUNDINGS * u);
    },
    tanh(z) {
      const steepest = Math.min(1, 4 * Math.exp(-2 * nearestToZero(z)));
      return rounded(Math.tanh(z.value), steepest * z.error + FUNCTION_ROUNDINGS * u);
    },
    softmax(scores) {
      const { powers, total, shift } = exponentials(scores);
      const own = (FUNCTION_ROUNDINGS + scores.length) * u;
      // e^(z − ln Σ e^z) is a right way too, and rounds at the size of the scores.
      const growth = Math.expm1(shift + 2 * u * largestSize(scores.map(({ value }) => value)));
      return powers.map((power) => rounded(power / total, (power / total) * growth + own));
    },
    surprise(scores, target) {
      const { total, top, shift } = exponentials(scores);
      const value = top - scores[target].value + Math.log(total);
      const oneOverProbability = profile.tier === "numerics" ? 1 : Math.exp(Math.min(value, MOST_ORDINARY_SURPRISE));
      const size = Math.abs(top) + Math.abs(scores[target].value);
      return rounded(value, shift + u * (FUNCTION_ROUNDINGS + scores.length + 2 * size + 2 * oneOverProbability));
    },
  };
}
