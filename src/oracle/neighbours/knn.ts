/** Judges k-nearest neighbours: a prediction is right if some allowed choice among the tied rows gives it. */
import type contracts from "../../contract/neighbours/knn.js";
import type { KnnClassifyInput, KnnRegressInput, KnnRegressOutput } from "../../contract/neighbours/knn.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import type { Label } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { show } from "../../core/show.js";
import { fail, type Verdict } from "../../core/verdict.js";
import { Rational } from "../exact/rational.js";
import { scaledList } from "../exact/scaled.js";
import { near, oneOf } from "../judging/expectations.js";
import { largestSize, rangeOf, relativeSlack, unitRoundoff } from "../judging/tolerances.js";
import { type Neighbourhood, neighbourhoodsOf } from "./neighbourhoods.js";

const MOST_PARTIAL_SUMS = 50_000;

/** The labels that some choice of neighbours makes a most frequent one. */
function possibleWinners(y: readonly Label[], { certain, tied, places }: Neighbourhood): Label[] {
  const tallies = new Map([...certain, ...tied].map((i) => [y[i], { held: 0, spare: 0 }]));
  const tallyOf = (i: number) => tallies.get(y[i]) as { held: number; spare: number };
  for (const i of certain) tallyOf(i).held++;
  for (const i of tied) tallyOf(i).spare++;
  const all = [...tallies.values()];
  // A label's best case: it takes every tied row that it can, and the places left go to rivals without passing it.
  const canWinWith = (votes: number): boolean =>
    all.every(({ held }) => held <= votes) &&
    all.reduce((room, { held, spare }) => room + Math.min(spare, votes - held), 0) >= places;
  return [...tallies].flatMap(([name, { held, spare }]) => (canWinWith(held + Math.min(spare, places)) ? [name] : []));
}

export function allowedLabels(input: KnnClassifyInput, profile: Profile): Label[][] {
  return neighbourhoodsOf(input, profile).map((neighbourhood) => possibleWinners(input.y, neighbourhood));
}

/** One query's targets, as integers: the sum of the certain ones, and the tied ones in ascending order. */
class Targets {
  private readonly base: bigint;
  private readonly tied: readonly bigint[];
  /** `running[i]` is the sum of the first i tied targets. */
  private readonly running = [0n];
  private readonly places: number;

  /** A sum of k of the integers, divided by `divisor`, is their targets' mean. */
  constructor(
    integers: readonly bigint[],
    private readonly divisor: bigint,
    { certain, tied, places }: Neighbourhood,
  ) {
    this.base = certain.reduce((total, i) => total + integers[i], 0n);
    this.tied = tied.map((i) => integers[i]).sort((a, b) => Number(a - b));
    for (const [i, value] of this.tied.entries()) this.running.push(this.running[i] + value);
    this.places = places;
  }

  /** The least and greatest mean that `total` can become, with `places` more of the tied targets from `next` on. */
  reach(total = this.base, next = 0, places = this.places): Rational[] {
    const withRun = (start: number): bigint => total + this.running[start + places] - this.running[start];
    return [next, this.tied.length - places].map((start) => new Rational(withRun(start), this.divisor));
  }

  /** The mean of some allowed choice that is within `tolerance` of `value`, by branch and bound. */
  meanNear(value: number, tolerance: number): Rational | undefined {
    if (!Number.isFinite(value)) return undefined;
    const [low, high] = [-tolerance, tolerance].map((offset) => Rational.of(value).plus(offset));
    const open = [{ total: this.base, next: 0, places: this.places }];
    const visited = new Set<string>();
    for (let state = open.pop(); state; state = open.pop()) {
      const { total, next, places } = state;
      const key = `${total} ${next} ${places}`;
      if (visited.has(key)) continue;
      if (visited.add(key).size > MOST_PARTIAL_SUMS) throw new TooMuchWork("the ties allow too many means to try");
      const [least, most] = this.reach(total, next, places);
      if (least.compare(high) > 0 || most.compare(low) < 0) continue;
      if (least.compare(low) >= 0) return least;
      if (most.compare(high) <= 0) return most;
      open.push(
        { total, next: next + 1, places },
        { total: total + this.tied[next], next: next + 1, places: places - 1 },
      );
    }
    return undefined;
  }
}

function targetsOf(input: KnnRegressInput, profile: Profile): Targets[] {
  const { integers, scale } = scaledList(input.y);
  return neighbourhoodsOf(input, profile).map((one) => new Targets(integers, scale * BigInt(input.k), one));
}

function meanTolerance({ y, k }: KnnRegressInput, profile: Profile): number {
  const size = largestSize(y);
  const scale = profile.tier === "numerics" ? rangeOf(y) : size;
  return relativeSlack(profile) * scale + (k + 4) * unitRoundoff(profile) * size;
}

function isSingle([least, most]: readonly Rational[]): boolean {
  return least.compare(most) === 0;
}

function judgeMeans(input: KnnRegressInput, output: KnnRegressOutput, profile: Profile): Verdict {
  const tolerance = meanTolerance(input, profile);
  const means: Rational[] = [];
  for (const [i, targets] of targetsOf(input, profile).entries()) {
    const reach = targets.reach();
    const mean = isSingle(reach) ? reach[0] : targets.meanNear(output.predictions[i], tolerance);
    if (!mean) {
      const [least, most] = reach.map((end) => end.toNumber());
      const allowed = `the mean of some choice among the tied rows, such as ${least} or ${most}`;
      return fail("predictions", `expected predictions[${i}] to be ${allowed}, got ${show(output.predictions[i])}`);
    }
    means.push(mean);
  }
  return meets([near("predictions", means, tolerance)], output);
}

/** Where ties leave a mean open, it still lies between the least and the greatest that they allow. */
function expectMeans(input: KnnRegressInput, profile: Profile): Comparison[] {
  const reaches = targetsOf(input, profile).map((targets) => targets.reach());
  const tolerance = meanTolerance(input, profile);
  const middles = reaches.map(([least, most]) => least.plus(most).over(2));
  const widths = reaches.map(([least, most]) => most.minus(least).toNumber() / 2 + tolerance);
  return [near("predictions", middles, reaches.every(isSingle) ? tolerance : widths)];
}

export default {
  "knn.classify": {
    solve: (input, profile) => ({ predictions: allowedLabels(input, profile).map(([first]) => first) }),
    expect: (input, profile) => allowedLabels(input, profile).map((labels, i) => oneOf(["predictions", i], labels)),
  },
  "knn.regress": {
    solve: (input, profile) => ({ predictions: targetsOf(input, profile).map((one) => one.reach()[0].toNumber()) }),
    expect: expectMeans,
    judge: judgeMeans,
  },
} satisfies OraclesFor<typeof contracts>;
