/** Stratified folds, worked: each class is dealt to the folds in turn, going on from where the last class stopped. */
import type { FoldsOutput } from "../../contract/evaluation/splits.js";
import type contracts from "../../contract/evaluation/stratified-folds.js";
import type { StratifiedKFoldInput } from "../../contract/evaluation/stratified-folds.js";
import { show } from "../../core/show.js";
import type { Sheet, Stage, WorkingsFor } from "../../core/working.js";
import { rangeOf } from "../../oracle/judging/tolerances.js";
import { positionsByClass, shuffled } from "../../reference/evaluation/splits.js";
import { randomSource } from "../../reference/math/random.js";
import { indices } from "../../reference/math/vectors.js";
import { FOLD_STAGES } from "./split-stages.js";

function work({ y, k, seed }: StratifiedKFoldInput, { say, step, each }: Sheet<FoldsOutput>): FoldsOutput {
  const random = randomSource(seed ?? 0);
  say`deal each class's rows to the ${k} folds in turn, going on from where the last class stopped`;
  say`${seed === undefined ? "without a seed, any order" : "any fair shuffle"} of a class's rows is right`;
  const foldOf = new Map<number, number>();
  for (const members of each("the classes", positionsByClass(y))) {
    const rows = each("the rows of a class", seed === undefined ? members : shuffled(members, random));
    const start = step("the fold at which a class starts", foldOf.size % k);
    const folds = rows.map((_, place) => (start + place) % k);
    for (const [place, row] of rows.entries()) foldOf.set(row, folds[place]);
    say`  class ${show(y[members[0]])}: rows ${rows} go to folds ${folds}`;
  }
  const dealt = [...foldOf.keys()];
  return {
    folds: indices(k).map((fold) => {
      const test = each(
        "the test rows of a fold",
        dealt.filter((row) => foldOf.get(row) === fold),
      );
      const train = each(
        "the training rows of a fold",
        dealt.filter((row) => foldOf.get(row) !== fold),
      );
      say`fold ${fold}: test = ${test}, train = ${train}`;
      return { train, test };
    }),
  };
}

const stages: Stage<StratifiedKFoldInput, FoldsOutput>[] = [
  ...FOLD_STAGES.map(
    (stage): Stage<StratifiedKFoldInput, FoldsOutput> => ({
      ...stage,
      holds: ({ y }, output, profile) => stage.holds({ rows: y.length }, output, profile),
    }),
  ),
  {
    right: "each class is spread evenly over the folds",
    wrong: "a class is not spread evenly over the folds",
    holds: ({ y }, { folds }) =>
      [...new Set(y)].every((name) => rangeOf(folds.map(({ test }) => test.filter((i) => y[i] === name).length)) <= 1),
  },
  {
    right: "the folds' sizes differ by at most one",
    wrong: "the folds' sizes differ by more than one",
    holds: (_, { folds }) => rangeOf(folds.map(({ test }) => test.length)) <= 1,
  },
];

export default { "split.stratifiedKFold": { work, stages } } satisfies WorkingsFor<typeof contracts>;
