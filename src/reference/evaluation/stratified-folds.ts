/** Folds that each hold their share of every class, dealt like cards. See spec/stratified-folds.md. */
import type contracts from "../../contract/evaluation/stratified-folds.js";
import type { Label } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { randomSource } from "../math/random.js";
import { indices } from "../math/vectors.js";
import { checkFoldCount, positionsByClass, shuffled, type TrainTestSplit } from "./splits.js";

/** Deals the rows, as they are ordered, to k folds in turn. */
export function dealtFolds(order: readonly number[], k: number): TrainTestSplit[] {
  return indices(k).map((fold) => ({
    train: order.filter((_, place) => place % k !== fold),
    test: order.filter((_, place) => place % k === fold),
  }));
}

/** Lines the rows up class by class, so each class starts at the fold after the one where the last class stopped. */
export function stratifiedKFoldSplit(y: readonly Label[], k: number, seed = 0): TrainTestSplit[] {
  const classes = positionsByClass(y);
  checkFoldCount(y.length, k);
  const random = randomSource(seed);
  return dealtFolds(
    classes.flatMap((members) => shuffled(members, random)),
    k,
  );
}

export default {
  "split.stratifiedKFold": { run: ({ y, k, seed }) => ({ folds: stratifiedKFoldSplit(y, k, seed) }) },
} satisfies OperationsFor<typeof contracts>;
