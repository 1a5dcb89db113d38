import type { FoldsOutput } from "../../contract/evaluation/splits.js";
import type contracts from "../../contract/evaluation/stratified-folds.js";
import type { StratifiedKFoldInput } from "../../contract/evaluation/stratified-folds.js";
import type { FaultsFor } from "../../core/check.js";
import { foldsInOrder, joinSplits, kFoldSplit, type TrainTestSplit } from "../../reference/evaluation/splits.js";
import reference, { dealtFolds } from "../../reference/evaluation/stratified-folds.js";
import { indices } from "../../reference/math/vectors.js";
import { fairShuffle, type Shuffle } from "./shuffles.js";
import { shuffledClasses } from "./split-steps.js";
import { foldFaults, shuffleFaults } from "./splits.js";

/** Each class is divided on its own, and fold i joins the classes' i-th parts. */
function classByClass(divide: (members: number[], k: number) => TrainTestSplit[]) {
  return (input: StratifiedKFoldInput): FoldsOutput => {
    const divided = shuffledClasses(input, fairShuffle).map((members) => divide(members, input.k));
    return { folds: indices(input.k).map((fold) => joinSplits(divided.map((parts) => parts[fold]))) };
  };
}

/** The classes are lined up, and then divided as one list. */
function linedUp(shuffle: Shuffle, divide = dealtFolds) {
  return (input: StratifiedKFoldInput): FoldsOutput => ({
    folds: divide(shuffledClasses(input, shuffle).flat(), input.k),
  });
}

export default {
  "split.stratifiedKFold": [
    {
      name: "ignores-classes",
      mistake: "the folds are cut without regard to class",
      cure: "Group the rows by class, and deal each class to the folds in turn.",
      run: ({ y, k, seed }) => ({ folds: kFoldSplit(y.length, k, seed) }),
    },
    {
      name: "cuts-sorted-rows",
      mistake: "the rows are grouped by class and then cut into blocks",
      cure: "Deal the grouped rows to the folds in turn.",
      run: linedUp(fairShuffle, foldsInOrder),
    },
    {
      name: "spare-rows-first",
      mistake: "every class puts its spare rows in the first folds",
      cure: "Start each class at the fold after the one where the last class stopped.",
      run: classByClass(dealtFolds),
      otherRuns: [classByClass(foldsInOrder)],
    },
    {
      name: "drops-spare-rows",
      mistake: "the rows of a class that do not fill a whole round of folds are dropped",
      cure: "Deal every row.",
      run: classByClass((members, k) => dealtFolds(members.slice(members.length % k), k)),
    },
    ...foldFaults(reference["split.stratifiedKFold"].run),
    ...shuffleFaults(linedUp, ["never-shuffles", "ignores-seed", "sattolo", "rotation", "short-seed"]),
    {
      name: "zero-seed-is-none",
      mistake: "a seed of 0 is taken for no seed, so each class stays in order",
      cure: "Test whether the seed is absent, not whether it is falsy.",
      run: (input) => linedUp(input.seed ? fairShuffle : indices)(input),
    },
  ],
} satisfies FaultsFor<typeof contracts>;
