/** Judges a forest tree by tree where its randomness is known, and otherwise by what holds for every draw. */
import type contracts from "../../contract/trees/forests.js";
import type {
  ForestClassifyInput,
  ForestClassifyOutput,
  ForestRegressInput,
  ForestRegressOutput,
} from "../../contract/trees/forests.js";
import type { OraclesFor } from "../../core/check.js";
import { type Comparison, meets } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import { show } from "../../core/show.js";
import { allOf, fail, type Verdict } from "../../core/verdict.js";
import { exactMax, exactMean, exactMin, Rational } from "../exact/rational.js";
import { near, oneOf, sameMembersAs } from "../judging/expectations.js";
import { boundsOf, relativeSlack } from "../judging/tolerances.js";
import {
  constantFeatures,
  drawnTrees,
  type ForestInput,
  type Growth,
  judgeImportances,
  judgeMembers,
  judgeSamples,
  knownTrees,
} from "./forest-trees.js";
import {
  ballotFor,
  ballotsOfLeaf,
  exactShares,
  meanBounds,
  type Poll,
  possibleWinners,
  sureWinner,
} from "./forest-votes.js";
import type { TreeChoices } from "./tree-choices.js";
import {
  judgeWithin,
  type MajorityRule,
  type MeanRule,
  majorityRule,
  meanRule,
  possibleAnswers,
} from "./tree-leaves.js";

function classifying({ y }: ForestClassifyInput, profile: Profile): [MajorityRule, Growth] {
  const rule = majorityRule(y);
  return [rule, { targets: rule.targets, criterion: "gini", profile }];
}

function regressing({ y, trees, samples = [] }: ForestRegressInput, profile: Profile): [MeanRule, Growth] {
  const rows = samples.reduce((most, sample) => Math.max(most, sample.length), y.length);
  return [meanRule(y, profile, rows + trees), { targets: y, criterion: "squared", profile }];
}

/** One poll a query. A tree of which nothing is known may vote for any class. */
function pollsOf(
  { queries }: ForestInput,
  rule: MajorityRule,
  trees: TreeChoices[] | undefined,
  profile: Profile,
): Poll[] {
  return queries.map((query) =>
    trees
      ? trees.map((tree) => tree.leavesOf(query).flatMap(({ rows }) => ballotsOfLeaf(rule, rows, profile)))
      : [rule.classes.map((name) => ballotFor(rule, name))],
  );
}

function winners(input: ForestClassifyInput, rule: MajorityRule, polls: Poll[], profile: Profile): Comparison[] {
  return polls.map((poll, i) => {
    const sure = sureWinner(input, rule, input.queries[i]);
    const possible = sure === undefined ? possibleWinners(poll, profile) : [sure];
    return oneOf(
      ["predictions", i],
      possible.map((k) => rule.classes[k]),
    );
  });
}

function idleFeatures({ x }: ForestInput, profile: Profile): Comparison[] {
  return constantFeatures(x).map((j) => near(["importances", j], Rational.ZERO, relativeSlack(profile)));
}

function* judgeProbabilities(
  { trees }: ForestInput,
  { predictions, classes, probabilities = [] }: ForestClassifyOutput,
  rule: MajorityRule,
  polls: Poll[],
  profile: Profile,
): Iterable<Verdict> {
  const slack = relativeSlack(profile);
  for (const [i, shares] of probabilities.entries()) {
    const wrong = (expected: string): Verdict =>
      fail("probabilities", `expected probabilities[${i}] ${expected}, got ${show(shares)}`);
    if (!classes) return yield wrong("to come with classes");
    if (!(Math.abs(shares.reduce((a, b) => a + b) - 1) <= slack)) yield wrong("to add up to 1");
    const isWhole = (share: number): boolean => Math.abs(share - Math.round(share * trees) / trees) <= slack;
    if (profile.conventions.voting === "hard" && !shares.every(isWhole))
      yield wrong(`to be whole votes out of ${trees}`);
    for (const [at, name] of classes.entries()) {
      const k = rule.classes.indexOf(name);
      const bounds = meanBounds(polls[i], ({ counts, size }) => counts[k] / size);
      yield judgeWithin(["probabilities", i, at], shares[at], bounds, slack);
    }
    if (shares[classes.indexOf(predictions[i])] < boundsOf(shares).most - slack)
      yield wrong(`to favour ${show(predictions[i])}`);
  }
}

function* judgeVote(
  input: ForestClassifyInput,
  output: ForestClassifyOutput,
  profile: Profile,
): Iterable<Verdict | undefined> {
  const [rule, growth] = classifying(input, profile);
  const { members } = output;
  yield judgeSamples(input, output.samples);
  const foreign = members?.flat().find((label) => !rule.classes.includes(label));
  if (foreign !== undefined) yield fail("members", `expected members to hold labels of y, got ${show(foreign)}`);
  const trees = knownTrees(input, growth, output.samples);
  yield judgeMembers(trees, rule, input.queries, members);
  const polls =
    members && profile.conventions.voting === "hard"
      ? input.queries.map((_, i) => members.map((labels) => [ballotFor(rule, labels[i])]))
      : pollsOf(input, rule, trees, profile);
  yield meets([...winners(input, rule, polls, profile), sameMembersAs("classes", rule.classes)], output);
  yield judgeImportances(input, output.importances, profile);
  yield* judgeProbabilities(input, output, rule, polls, profile);
}

function* judgeAverage(
  input: ForestRegressInput,
  output: ForestRegressOutput,
  profile: Profile,
): Iterable<Verdict | undefined> {
  const [rule, growth] = regressing(input, profile);
  const { members, predictions } = output;
  const span = boundsOf(input.y);
  yield judgeSamples(input, output.samples);
  for (const [t, values] of (members ?? []).entries()) {
    yield allOf(values.map((value, i) => judgeWithin(["members", t, i], value, span, rule.tolerance)));
  }
  const trees = knownTrees(input, growth, output.samples);
  yield judgeMembers(trees, rule, input.queries, members);
  for (const [i, query] of input.queries.entries()) {
    const options = members?.map((values) => [values[i]]) ?? trees?.map((tree) => possibleAnswers(tree, rule, query));
    // Twice the tolerance, since the bounds are themselves means in doubles.
    yield judgeWithin(
      ["predictions", i],
      predictions[i],
      options ? meanBounds(options, Number) : span,
      2 * rule.tolerance,
    );
  }
  yield judgeImportances(input, output.importances, profile);
}

export default {
  "forest.classify": {
    solve(input, profile) {
      const [rule, growth] = classifying(input, profile);
      const trees = drawnTrees(input, growth);
      const shares = input.queries.map((query) =>
        exactShares(trees.map((tree) => ballotsOfLeaf(rule, tree.firstLeaf(query).rows, profile)[0])),
      );
      return {
        predictions: shares.map((each) => rule.classes[each.indexOf(exactMax(each))]),
        classes: rule.classes,
        probabilities: shares.map((each) => each.map((share) => share.toNumber())),
      };
    },
    expect(input, profile) {
      const [rule, growth] = classifying(input, profile);
      const polls = pollsOf(input, rule, knownTrees(input, growth), profile);
      const shares = polls.flatMap((poll, i) => {
        if (poll.some((ballots) => new Set(ballots.map(({ counts }) => String(counts))).size > 1)) return [];
        return exactShares(poll.map(([ballot]) => ballot)).map((share, k) =>
          near(["probabilities", i, { positionOf: rule.classes[k], in: "classes" }], share, relativeSlack(profile)),
        );
      });
      return [...winners(input, rule, polls, profile), ...shares, ...idleFeatures(input, profile)];
    },
    judge: (input, output, profile) => allOf(judgeVote(input, output, profile)),
  },
  "forest.regress": {
    solve(input, profile) {
      const [rule, growth] = regressing(input, profile);
      const trees = drawnTrees(input, growth);
      const means = input.queries.map((query) =>
        exactMean(trees.map((tree) => rule.exact(tree.firstLeaf(query).rows))),
      );
      return { predictions: means.map((mean) => mean.toNumber()) };
    },
    expect(input, profile) {
      const [rule, growth] = regressing(input, profile);
      const trees = knownTrees(input, growth);
      const predictions = input.queries.map((query, i) => {
        const options = trees?.map((tree) => tree.leavesOf(query).map(({ rows }) => rule.exact(rows))) ?? [
          input.y.map(Rational.of),
        ];
        const [least, most] = [exactMin, exactMax].map((end) => exactMean(options.map(end)));
        return near(
          ["predictions", i],
          exactMean([least, most]),
          most.minus(least).toNumber() / 2 + 2 * rule.tolerance,
        );
      });
      return [...predictions, ...idleFeatures(input, profile)];
    },
    judge: (input, output, profile) => allOf(judgeAverage(input, output, profile)),
  },
} satisfies OraclesFor<typeof contracts>;
