/** Which outcomes of a forest's vote are possible. Classes are numbered as the leaf rule numbers them. */
import type { ForestClassifyInput } from "../../contract/trees/forests.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { exactMean, Rational } from "../exact/rational.js";
import { boundsOf, relativeSlack } from "../judging/tolerances.js";
import { constantFeatures, leastCount } from "./forest-trees.js";
import type { Bounds, MajorityRule } from "./tree-leaves.js";
import type { Rows } from "./tree-scores.js";

/** One tree's vote: a count for each class, out of `size`. */
export interface Ballot {
  readonly counts: Vector;
  readonly size: number;
}

/** For each tree, the ballots that it may cast on one query. */
export type Poll = readonly (readonly Ballot[])[];

const NEGLIGIBLE_CHANCE = 1e-12;

export function ballotFor({ classes }: MajorityRule, label: unknown): Ballot {
  return { counts: classes.map((name) => Number(name === label)), size: 1 };
}

export function ballotsOfLeaf(rule: MajorityRule, rows: Rows, { conventions }: Profile): Ballot[] {
  if (conventions.voting === "soft") return [{ counts: rule.counts(rows), size: rows.length }];
  return rule.answers(rows).map((label) => ballotFor(rule, label));
}

/** The least and the most that the trees' mean of `measure` can be. */
export function meanBounds<Option>(trees: readonly (readonly Option[])[], measure: (option: Option) => number): Bounds {
  let [least, most] = [0, 0];
  for (const options of trees) {
    const bounds = boundsOf(options.map(measure));
    least += bounds.least;
    most += bounds.most;
  }
  return { least: least / trees.length, most: most / trees.length };
}

/** The classes that can draw level with each other class. */
export function possibleWinners(poll: Poll, profile: Profile): number[] {
  const classes = poll[0][0].counts.map((_, k) => k);
  const canMatch = (k: number, rival: number): boolean =>
    k === rival ||
    meanBounds(poll, ({ counts, size }) => (counts[k] - counts[rival]) / size).most >= -relativeSlack(profile);
  return classes.filter((k) => classes.every((rival) => canMatch(k, rival)));
}

export function exactShares(ballots: readonly Ballot[]): Rational[] {
  return ballots[0].counts.map((_, k) =>
    exactMean(ballots.map(({ counts, size }) => Rational.of(counts[k]).over(size))),
  );
}

/**
 * The class that wins whatever is drawn, but for a negligible chance. Where every usable feature separates two classes,
 * a tree votes for a class once its sample holds a witness: a row of it that is no farther from the other than the query.
 */
export function sureWinner(input: ForestClassifyInput, rule: MajorityRule, query: Vector): number | undefined {
  const { x, trees, samples, columns, maxSamples, maxFeatures } = input;
  if (samples || columns || rule.classes.length !== 2) return undefined;
  const ignored = maxFeatures === undefined ? constantFeatures(x) : [];
  const features = x[0].map((_, j) => j).filter((j) => !ignored.includes(j));
  const groups = [0, 1].map((k) => x.filter((_, i) => rule.targets[i] === k));
  // The direction, along each feature, in which class 1 lies from class 0; or 0 where they overlap.
  const directions = features.map((j) => {
    const [first, second] = groups.map((rows) => boundsOf(rows.map((row) => row[j])));
    return Number(first.most < second.least) - Number(second.most < first.least);
  });
  if (features.length === 0 || directions.includes(0)) return undefined;
  return [0, 1].find((k) => {
    const isWitness = (row: Vector): boolean =>
      features.every((j, at) => (2 * k - 1) * directions[at] * (query[j] - row[j]) >= 0);
    const miss = (1 - groups[k].filter(isWitness).length / x.length) ** leastCount(maxSamples, x.length);
    // Chernoff's bound on the chance that half of the trees miss.
    return miss < 1 / 2 && (4 * miss * (1 - miss)) ** (trees / 2) < NEGLIGIBLE_CHANCE;
  });
}
