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
import {
  balancedSample,
  foldsInOrder,
  holdoutInOrder,
  joinSplits,
  positionsByClass,
} from "../../reference/evaluation/splits.js";
import { indices } from "../../reference/math/vectors.js";
import { fairShuffle, type Shuffle } from "./shuffles.js";

/** Folds whose test parts are cut otherwise. Each trains on all other rows. */
export function withTests(cut: (order: number[], k: number) => number[][], shuffle = fairShuffle) {
  return ({ rows, k, seed }: KFoldInput): FoldsOutput => {
    const order = shuffle(rows, seed);
    const trainFor = (tested: Set<number>): number[] => order.filter((row) => !tested.has(row));
    return { folds: cut(order, k).map((test) => ({ train: trainFor(new Set(test)), test })) };
  };
}

export function chunks(order: readonly number[], k: number, size: number): number[][] {
  return indices(k).map((fold) => order.slice(fold * size, (fold + 1) * size));
}

/** A holdout split whose test and validation parts are sized otherwise. The training part takes the rest. */
export function withSizes(size: (rows: number, percent: number, taken: number) => number) {
  return ({ rows, testPercent, validationPercent, seed }: HoldoutInput): HoldoutOutput => {
    const train = fairShuffle(rows, seed);
    const test = train.splice(0, size(rows, testPercent, 0));
    return {
      train,
      test,
      validation: validationPercent ? train.splice(0, size(rows, validationPercent, test.length)) : undefined,
    };
  };
}

export function foldsBy(shuffle: Shuffle): (input: KFoldInput) => FoldsOutput {
  return ({ rows, k, seed }) => ({ folds: foldsInOrder(shuffle(rows, seed), k) });
}

export function holdoutBy(shuffle: Shuffle): (input: HoldoutInput) => HoldoutOutput {
  return ({ rows, testPercent, validationPercent, seed }) =>
    holdoutInOrder(shuffle(rows, seed), testPercent, validationPercent);
}

export function shuffledClasses({ y, seed = 0 }: Pick<StratifiedInput, "y" | "seed">, shuffle: Shuffle): number[][] {
  return positionsByClass(y).map((members, j) => shuffle(members.length, seed ^ j).map((i) => members[i]));
}

export function stratifiedBy(shuffle: Shuffle): (input: StratifiedInput) => StratifiedOutput {
  return (input) =>
    joinSplits(shuffledClasses(input, shuffle).map((order) => holdoutInOrder(order, input.testPercent)));
}

/** A sample in which `choose` picks `count` rows of each class. */
export function withChoice(
  choose: (members: number[], count: number, input: ResampleInput) => number[],
  shuffle = fairShuffle,
) {
  return (input: ResampleInput): ResampleOutput => {
    const classes = shuffledClasses(input, shuffle);
    const count = balancedSample(input.y, input.method).length / classes.length;
    return { sample: classes.flatMap((members) => choose(members, count, input)) };
  };
}

export function inTurn(members: readonly number[], count: number): number[] {
  return indices(count).map((i) => members[i % members.length]);
}
