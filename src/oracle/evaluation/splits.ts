/**
 * Judges one split or sample by counting. Whether many of them are uniformly random is beyond any one answer, and is
 * left to the properties.
 */
import type contracts from "../../contract/evaluation/splits.js";
import type {
  FoldsOutput,
  HoldoutInput,
  HoldoutOutput,
  KFoldInput,
  ResampleInput,
  ResampleOutput,
  StratifiedInput,
  StratifiedOutput,
} from "../../contract/evaluation/splits.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Label } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { allOf, fail, PASS, type Verdict } from "../../core/verdict.js";
import { oneOf } from "../judging/expectations.js";
import { boundsOf } from "../judging/tolerances.js";
import {
  judgePartition,
  judgeShuffled,
  occurrences,
  type Positions,
  randomOrder,
  roundingsOf,
  span,
} from "./row-sets.js";

function solveFolds({ rows, k, seed }: KFoldInput): FoldsOutput {
  const order = randomOrder(rows, seed);
  const folds = span(0, k - 1).map((fold) => ({
    train: order.filter((_, i) => i % k !== fold),
    test: order.filter((_, i) => i % k === fold),
  }));
  return { folds };
}

function expectFolds({ rows, k }: KFoldInput): Comparison[] {
  const least = Math.floor(rows / k);
  const sizes = span(least, least + (rows % k));
  const lengths = span(0, k - 1).flatMap((fold) => [
    oneOf(["folds", fold, "test", "length"], sizes),
    oneOf(
      ["folds", fold, "train", "length"],
      sizes.map((size) => rows - size),
    ),
  ]);
  return [oneOf(["folds", "length"], [k]), ...lengths];
}

function judgeFolds({ rows, k, seed }: KFoldInput, { folds }: FoldsOutput): Verdict {
  const tests = folds.map(({ test }) => test);
  const [sizes, least] = [tests.map(({ length }) => length), Math.floor(rows / k)];
  return allOf([
    judgePartition("folds", "the test parts", rows, tests),
    ...folds.map(({ train, test }, i) => judgePartition("folds", `fold ${i}'s train and test`, rows, [train, test])),
    sizes.every((size) => size >= least)
      ? PASS
      : fail("folds", `expected test sizes of at least ${least}, got ${show(sizes)}`),
    seed === undefined ? undefined : judgeShuffled("folds", rows, tests),
  ]);
}

const PARTS = ["train", "test", "validation"] as const;

function percentsOf({ testPercent, validationPercent = 0 }: HoldoutInput): number[] {
  return [100 - testPercent - validationPercent, testPercent, validationPercent];
}

/** Every list of sizes in which two parts round their quotas and the third takes the rest. */
function allowedSizes(input: HoldoutInput): number[][] {
  const percents = percentsOf(input);
  const roundings = percents.map((percent) => roundingsOf(input.rows, percent));
  const candidates = percents.flatMap((percent, rest) => {
    if (percent === 0) return [];
    const [first, second] = roundings.toSpliced(rest, 1);
    return first.flatMap((a) => second.map((b) => [a, b].toSpliced(rest, 0, input.rows - a - b)));
  });
  return candidates.filter((sizes) => sizes.every((size) => size >= 0));
}

function solveHoldout(input: HoldoutInput): HoldoutOutput {
  const order = randomOrder(input.rows, input.seed);
  const [sizes] = allowedSizes(input);
  const [train, test, validation] = sizes.map((size) => order.splice(0, size));
  return { train, test, validation };
}

function expectHoldout(input: HoldoutInput): Comparison[] {
  const allowed = allowedSizes(input);
  return PARTS.map((name, j) =>
    oneOf(
      [name, "length"],
      [...new Set(allowed.map((sizes) => sizes[j]))].sort((a, b) => a - b),
    ),
  );
}

function judgeHoldout(input: HoldoutInput, output: HoldoutOutput): Verdict {
  const parts = PARTS.map((name) => output[name] ?? []);
  const sizes = parts.map(({ length }) => length);
  const quotas = percentsOf(input).map((percent) => (input.rows * percent) / 100);
  return allOf([
    judgePartition("train", "train, test and validation", input.rows, parts),
    allowedSizes(input).some((allowed) => String(allowed) === String(sizes))
      ? PASS
      : fail("test", `expected train, test and validation sizes that round ${show(quotas)}, got ${show(sizes)}`),
    input.seed === undefined ? undefined : judgeShuffled("test", input.rows, parts),
  ]);
}

/** The given rows by class. Every class of `y` has an entry. */
function grouped(y: readonly Label[], rows: Positions = span(0, y.length - 1)): Map<Label, number[]> {
  const groups = new Map<Label, number[]>(y.map((name) => [name, []]));
  for (const row of rows) groups.get(y[row])?.push(row);
  return groups;
}

function classCounts(y: readonly Label[], rows?: Positions): number[] {
  return [...grouped(y, rows).values()].map(({ length }) => length);
}

function solveStratified({ y, testPercent, seed }: StratifiedInput): StratifiedOutput {
  const classes = [...grouped(y, randomOrder(y.length, seed)).values()];
  const test = classes.flatMap((members) => members.splice(0, Math.round((members.length * testPercent) / 100)));
  return { train: classes.flat(), test };
}

function expectStratified({ y, testPercent }: StratifiedInput): Comparison[] {
  const roundings = classCounts(y).map((count) => boundsOf(roundingsOf(count, testPercent)));
  const total = (end: "least" | "most"): number => roundings.reduce((sum, bounds) => sum + bounds[end], 0);
  const { least, most } = boundsOf([total("least"), total("most"), ...roundingsOf(y.length, testPercent)]);
  return [
    oneOf(["test", "length"], span(least, most)),
    oneOf(["train", "length"], span(y.length - most, y.length - least)),
  ];
}

/** Each class rounds its own quota; or the test part rounds its quota first, and each class rounds its share of that. */
function judgeStratified({ y, testPercent }: StratifiedInput, { train, test }: StratifiedOutput): Verdict {
  const [counts, tested] = [classCounts(y), classCounts(y, test)];
  const rounds = (part: number, whole: number): boolean =>
    counts.every((count, j) => roundingsOf(count, part, whole).includes(tested[j]));
  const isSizedFirst = roundingsOf(y.length, testPercent).includes(test.length) && rounds(test.length, y.length);
  const quotas = counts.map((count) => (count * testPercent) / 100);
  return allOf([
    judgePartition("train", "train and test", y.length, [train, test]),
    rounds(testPercent, 100) || isSizedFirst
      ? PASS
      : fail(
          "test",
          `for classes ${show([...new Set(y)])}, expected test counts that round ${show(quotas)}, got ${show(tested)}`,
        ),
  ]);
}

function leavesAPartEmpty(rows: number, percents: readonly number[]): boolean {
  return percents.some((percent) => percent > 0 && rows * percent < 100);
}

function balancedCount({ y, method }: ResampleInput): number {
  return boundsOf(classCounts(y))[method === "oversample" ? "most" : "least"];
}

function solveResample(input: ResampleInput): ResampleOutput {
  const slots = span(0, balancedCount(input) - 1);
  const classes = [...grouped(input.y, randomOrder(input.y.length, input.seed)).values()];
  return { sample: classes.flatMap((members) => slots.map((slot) => members[slot % members.length])) };
}

function expectResample(input: ResampleInput): Comparison[] {
  return [oneOf(["sample", "length"], [balancedCount(input) * new Set(input.y).size])];
}

function judgeResample(input: ResampleInput, { sample }: ResampleOutput): Verdict {
  const { y, method } = input;
  const [count, counts] = [balancedCount(input), classCounts(y, sample)];
  if (counts.some((one) => one !== count)) {
    return fail("sample", `for classes ${show([...new Set(y)])}, expected ${count} rows of each, got ${show(counts)}`);
  }
  const isOversampled = method === "oversample";
  const row = occurrences(y.length, [sample]).findIndex((times) => (isOversampled ? times === 0 : times > 1));
  if (row < 0) return PASS;
  return fail("sample", `expected row ${row} at ${isOversampled ? "least" : "most"} once, got sample ${show(sample)}`);
}

export default {
  "split.kFold": { solve: solveFolds, expect: expectFolds, judge: judgeFolds },
  "split.leaveOneOut": {
    solve: ({ rows }) => solveFolds({ rows, k: rows }),
    expect: ({ rows }) => expectFolds({ rows, k: rows }),
    judge: ({ rows }, output) => judgeFolds({ rows, k: rows }, output),
  },
  "split.holdout": {
    solve: solveHoldout,
    expect: expectHoldout,
    judge: judgeHoldout,
    mayRefuse: (input) => leavesAPartEmpty(input.rows, percentsOf(input)),
  },
  "split.stratified": {
    solve: solveStratified,
    expect: expectStratified,
    judge: judgeStratified,
    mayRefuse: ({ y, testPercent }) =>
      leavesAPartEmpty(boundsOf(classCounts(y)).least, [testPercent, 100 - testPercent]),
  },
  "balance.resample": { solve: solveResample, expect: expectResample, judge: judgeResample },
} satisfies OraclesFor<typeof contracts>;
