/**
 * The operations that losses and networks are written in. Each formula is stated once over these, and is then worked
 * out in decimals for a true value, or in doubles with a bound on the error (running-error.ts) for a quick verdict.
 */
import { Precise } from "../exact/precise.js";
import { Rational } from "../exact/rational.js";

export interface Arithmetic<Value> {
  /** The most multiplications that one answer may take. */
  readonly mostWork: number;
  of(value: number): Value;
  sum(terms: readonly Value[]): Value;
  minus(a: Value, b: Value): Value;
  times(a: Value, b: Value): Value;
  over(a: Value, count: number): Value;
  abs(z: Value): Value;
  relu(z: Value): Value;
  /** The derivative of `relu`. At 0 it is ½, the middle of what is allowed. */
  step(z: Value): Value;
  sigmoid(z: Value): Value;
  tanh(z: Value): Value;
  softmax(scores: readonly Value[]): Value[];
  /** −ln softmax(scores)[target] */
  surprise(scores: readonly Value[], target: number): Value;
}

function decimals(digits: number): Arithmetic<Precise> {
  const Digits = Precise.clone({ precision: digits });
  function of(value: number): Precise {
    const { numerator, denominator } = Rational.of(value);
    return new Digits(numerator.toString()).div(denominator.toString());
  }
  const [ZERO, HALF, ONE] = [0, 0.5, 1].map(of);
  /** Below this, two terms of a series give more digits than a formula that adds to 1. */
  const SMALL = new Digits(10).pow(-Math.floor(digits / 3));

  function sum(terms: readonly Precise[]): Precise {
    return terms.reduce((total, term) => total.plus(term), ZERO);
  }

  /** e^(z − the largest z) for each, and where the largest is. */
  function exponentials(scores: readonly Precise[]): { powers: Precise[]; top: number } {
    const top = scores.reduce((best, score, j) => (score.gt(scores[best]) ? j : best), 0);
    return { powers: scores.map((score) => score.minus(scores[top]).exp()), top };
  }

  function softmax(scores: readonly Precise[]): Precise[] {
    const { powers } = exponentials(scores);
    const total = sum(powers);
    return powers.map((power) => power.div(total));
  }

  return {
    mostWork: 1e6,
    of,
    sum,
    minus: (a, b) => a.minus(b),
    times: (a, b) => a.times(b),
    over: (a, count) => a.div(count),
    abs: (z) => z.abs(),
    relu: (z) => (z.gt(ZERO) ? z : ZERO),
    step: (z) => [ZERO, HALF, ONE][z.comparedTo(ZERO) + 1],
    sigmoid: (z) => softmax([z, ZERO])[0],
    tanh(z) {
      if (z.abs().lt(SMALL)) return z.minus(z.pow(3).div(3));
      const [up, down] = softmax([z, z.negated()]);
      return up.minus(down);
    },
    softmax,
    surprise(scores, target) {
      const { powers, top } = exponentials(scores);
      const rest = sum(powers.toSpliced(top, 1));
      const logarithm = rest.lt(SMALL) ? rest.minus(rest.pow(2).div(2)) : rest.plus(ONE).ln();
      return scores[top].minus(scores[target]).plus(logarithm);
    },
  };
}

export const FORTY_DIGITS: Arithmetic<Precise> = decimals(40);

/**
 * For values that are written down. A double such as 0.1 has 55 digits, and a sum of a few may lie exactly halfway
 * between two doubles, so it rounds rightly only if none is lost. And 30 digits must be left after a cancellation.
 */
export const GOLDEN_DIGITS: Arithmetic<Precise> = decimals(120);
