/** Judges stratified folds by counting: the rows of each fold, and each class's rows in it. */
import type { FoldsOutput } from "../../contract/evaluation/splits.js";
import type contracts from "../../contract/evaluation/stratified-folds.js";
import type { StratifiedKFoldInput } from "../../contract/evaluation/stratified-folds.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import { show } from "../../core/show.js";
import { allOf, fail, PASS, type Verdict } from "../../core/verdict.js";
import { oneOf } from "../judging/expectations.js";
import { rangeOf } from "../judging/tolerances.js";
import { judgeShuffled, randomOrder, span } from "./row-sets.js";
import { grouped, judgeFolds } from "./splits.js";

function solve({ y, k, seed }: StratifiedKFoldInput): FoldsOutput {
  const order = [...grouped(y, randomOrder(y.length, seed)).values()].flat();
  const rowsWhere = (holds: (fold: number) => boolean): number[] => order.filter((_, i) => holds(i % k));
  return {
    folds: span(0, k - 1).map((fold) => ({
      train: rowsWhere((other) => other !== fold),
      test: rowsWhere((other) => other === fold),
    })),
  };
}

function expect({ y, k }: StratifiedKFoldInput): Comparison[] {
  const sizes = span(Math.floor(y.length / k), Math.ceil(y.length / k));
  const rests = sizes.map((size) => y.length - size);
  const lengths = span(0, k - 1).flatMap((fold) => [
    oneOf(["folds", fold, "test", "length"], sizes),
    oneOf(["folds", fold, "train", "length"], rests),
  ]);
  return [oneOf(["folds", "length"], [k]), ...lengths];
}

function judgeEven(what: string, counts: readonly number[], rule: string): Verdict {
  if (rangeOf(counts) <= 1) return PASS;
  return fail("folds", `expected ${what} to differ by at most 1, got ${show(counts)}`, rule);
}

function judge({ y, k, seed }: StratifiedKFoldInput, output: FoldsOutput): Verdict {
  const tests = output.folds.map(({ test }) => test);
  const tested = tests.map((test) => grouped(y, test));
  const ofClasses = [...grouped(y)].flatMap(([name, members]) => {
    const places = new Map(members.map((row, place) => [row, place]));
    const parts = tested.map((groups) => (groups.get(name) ?? []).map((row) => places.get(row) as number));
    const isInOrder = seed !== undefined && judgeShuffled("folds", members.length, parts).status === "fail";
    return [
      judgeEven(
        `the test parts' counts of class ${show(name)}`,
        parts.map(({ length }) => length),
        "classes",
      ),
      isInOrder ? fail("folds", `expected class ${show(name)} to be shuffled, since there is a seed`, "order") : PASS,
    ];
  });
  const sizes = judgeEven(
    "the test parts' sizes",
    tests.map(({ length }) => length),
    "sizes",
  );
  return allOf([sizes, judgeFolds({ rows: y.length, k }, output), ...ofClasses]);
}

export default {
  "split.stratifiedKFold": {
    solve,
    expect,
    judge,
    mayRefuse: ({ y, k }) => [...grouped(y).values()].some(({ length }) => length < k),
  },
} satisfies OraclesFor<typeof contracts>;
