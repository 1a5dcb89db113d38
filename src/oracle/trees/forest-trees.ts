/** What can be known of a forest's trees, from the randomness that is given or that the answer reports. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ForestClassifyInput } from "../../contract/trees/forests.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { allOf, fail, PASS, type Verdict } from "../../core/verdict.js";
import { relativeSlack } from "../judging/tolerances.js";
import { budgetFor, TreeChoices } from "./tree-choices.js";
import { judgeTree, type LeafRule } from "./tree-leaves.js";
import type { TreeProblem } from "./tree-scores.js";

export type ForestInput = Omit<ForestClassifyInput, "y">;
export type Growth = Pick<TreeProblem, "targets" | "criterion" | "profile">;

/** A black box's own samples are followed only while trees · rows is at most this. */
const MOST_REPORTED_ROWS = 2000;

function ascending(rows: Vector): number[] {
  return rows.toSorted((a, b) => a - b);
}

/** The fewest that a share of `total` may be rounded to. */
export function leastCount(share: number | undefined, total: number): number {
  return Math.max(1, Math.floor((share ?? 1) * total));
}

function fixedSamples({ x, trees, samples, bootstrap }: ForestInput): Matrix | undefined {
  return bootstrap === false ? new Array<Vector>(trees).fill(x.map((_, row) => row)) : samples;
}

function choicesFor(input: ForestInput, growth: Growth, samples: Matrix, columns = input.columns): TreeChoices[] {
  const { x, queries, trees, maxDepth } = input;
  const spend = budgetFor(x, queries, trees);
  const known = new Map<string, TreeChoices>();
  return samples.map((sample, tree) => {
    const [rows, features] = [ascending(sample), columns?.[tree] ?? x[0].map((_, j) => j)];
    const key = `${rows} ${features}`;
    const choices = known.get(key) ?? new TreeChoices({ ...growth, x, maxDepth, columns: features }, spend, rows);
    known.set(key, choices);
    return choices;
  });
}

/** Each tree's allowed choices, or `undefined` where some of the randomness is hidden. */
export function knownTrees(input: ForestInput, growth: Growth, reported?: Matrix): TreeChoices[] | undefined {
  const { x, trees, maxFeatures } = input;
  const samples = fixedSamples(input) ?? (trees * x.length <= MOST_REPORTED_ROWS ? reported : undefined);
  const usesAllFeatures = leastCount(maxFeatures, x[0].length) === x[0].length;
  return samples && usesAllFeatures ? choicesFor(input, growth, samples) : undefined;
}

/** The trees of one right forest, with the randomness that is not given drawn from the seed. */
export function drawnTrees(input: ForestInput, growth: Growth): TreeChoices[] {
  const { x, trees, maxSamples, maxFeatures, seed = 0 } = input;
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  const drawRows = (): Vector => Array.from({ length: leastCount(maxSamples, x.length) }, () => below(x.length));
  const drawFeatures = (): Vector => {
    const left = x[0].map((_, j) => j);
    return Array.from({ length: leastCount(maxFeatures, left.length) }, () => left.splice(below(left.length), 1)[0]);
  };
  const samples = fixedSamples(input) ?? Array.from({ length: trees }, drawRows);
  return choicesFor(input, growth, samples, input.columns ?? Array.from({ length: trees }, drawFeatures));
}

export function judgeSamples(input: ForestInput, reported: Matrix | undefined): Verdict | undefined {
  if (!reported) return undefined;
  const { x, maxSamples = 1 } = input;
  const fixed = fixedSamples(input);
  const sizes = [...new Set([leastCount(maxSamples, x.length), Math.ceil(maxSamples * x.length)])];
  for (const [tree, rows] of reported.entries()) {
    const isRight = fixed ? String(ascending(rows)) === String(ascending(fixed[tree])) : sizes.includes(rows.length);
    if (isRight) continue;
    const expected = fixed ? show(fixed[tree]) : `to hold ${sizes.join(" or ")} rows`;
    return fail("samples", `expected samples[${tree}] ${expected}, got ${show(rows)}`);
  }
  return PASS;
}

export function judgeMembers<Value>(
  trees: readonly TreeChoices[] | undefined,
  rule: LeafRule<Value>,
  queries: Matrix,
  members: readonly (readonly Value[])[] | undefined,
): Verdict | undefined {
  return trees && members && allOf(trees.map((tree, t) => judgeTree(tree, rule, queries, members[t], `members[${t}]`)));
}

export function constantFeatures(x: Matrix): number[] {
  return x[0].flatMap((first, j) => (x.every((row) => row[j] === first) ? [j] : []));
}

/** Libraries weigh splits in different ways, so only what all those ways share is judged. */
export function judgeImportances(
  { x }: ForestInput,
  shares: Vector | undefined,
  profile: Profile,
): Verdict | undefined {
  if (!shares) return undefined;
  const slack = relativeSlack(profile);
  const total = shares.reduce((a, b) => a + b);
  if (!shares.every((share) => share >= -slack) || !(total === 0 || Math.abs(total - 1) <= slack)) {
    return fail("importances", `expected importances that are shares of 1, or all 0, got ${show(shares)}`);
  }
  const idle = constantFeatures(x).find((j) => shares[j] > slack);
  if (idle === undefined) return PASS;
  return fail("importances", `expected importances[${idle}] 0, since that feature is constant, got ${shares[idle]}`);
}
