/** Judges ranking metrics by counting, for each positive row, the rows that score above it and below it. */
import type contracts from "../../contract/evaluation/ranking.js";
import type { RankingInput } from "../../contract/evaluation/ranking.js";
import type { OraclesFor } from "../../core/check.js";
import { Rational } from "../exact/rational.js";
import { near } from "../judging/expectations.js";
import { relativeSlack, unitRoundoff } from "../judging/tolerances.js";

/** How many of the ascending values come before the first that `isPast` holds for. */
function countBefore(sorted: Float64Array, isPast: (value: number) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(sorted[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Adding halves keeps the denominators of a similar length, which is far quicker than adding term by term. */
function sumByHalves(terms: readonly Rational[]): Rational {
  if (terms.length === 1) return terms[0];
  const [a, b] = [terms.slice(0, terms.length >> 1), terms.slice(terms.length >> 1)].map(sumByHalves);
  return new Rational(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);
}

function truthOf({ actual, scores, positive }: RankingInput): Record<"rocAuc" | "averagePrecision", Rational> {
  const [positives, negatives] = [true, false].map((side) =>
    Float64Array.from(scores.filter((_, i) => (actual[i] === positive) === side)).sort(),
  );
  let halfWins = 0n;
  const precisions = Array.from(positives, (score) => {
    const beaten = countBefore(negatives, (other) => other >= score);
    halfWins += BigInt(beaten + countBefore(negatives, (other) => other > score));
    const found = positives.length - countBefore(positives, (other) => other >= score);
    return new Rational(BigInt(found), BigInt(found + negatives.length - beaten));
  });
  return {
    rocAuc: new Rational(halfWins, 2n * BigInt(positives.length) * BigInt(negatives.length)),
    averagePrecision: sumByHalves(precisions).over(positives.length),
  };
}

export default {
  "metrics.ranking": {
    solve(input) {
      const { rocAuc, averagePrecision } = truthOf(input);
      return { rocAuc: rocAuc.toNumber(), averagePrecision: averagePrecision.toNumber() };
    },
    expect(input, profile) {
      const tolerance = relativeSlack(profile) + input.scores.length * unitRoundoff(profile);
      return Object.entries(truthOf(input)).map(([name, truth]) => near(name, truth, tolerance));
    },
  },
} satisfies OraclesFor<typeof contracts>;
