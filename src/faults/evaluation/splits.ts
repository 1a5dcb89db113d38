import type contracts from "../../contract/evaluation/splits.js";
import type { FoldsOutput, ResampleInput } from "../../contract/evaluation/splits.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import reference, { type TrainTestSplit } from "../../reference/evaluation/splits.js";
import { randomSource } from "../../reference/math/random.js";
import { indices } from "../../reference/math/vectors.js";
import { fairShuffle, type Shuffle, WRONG_SHUFFLES } from "./shuffles.js";
import { chunks, foldsBy, holdoutBy, inTurn, stratifiedBy, withChoice, withSizes, withTests } from "./split-steps.js";

const { run: kFold } = reference["split.kFold"];
const { run: holdout } = reference["split.holdout"];
const { run: stratified } = reference["split.stratified"];
const { run: resample } = reference["balance.resample"];

function withReplacement(members: readonly number[], count: number, { seed = 0 }: ResampleInput): number[] {
  const random = randomSource(seed);
  return indices(count).map(() => members[random.below(members.length)]);
}

/** One fault for each wrong shuffle, or for those that are named. */
function shuffleFaults<Input, Output>(
  using: (shuffle: Shuffle) => (input: Input) => Output,
  names?: readonly string[],
): Fault<Input, Output>[] {
  const chosen = WRONG_SHUFFLES.filter(({ name }) => names?.includes(name) ?? true);
  return chosen.map(({ shuffle, ...description }) => ({ ...description, run: using(shuffle) }));
}

/** The mistakes that any list of folds can have. */
function foldFaults<Input>(run: (input: Input) => FoldsOutput): Fault<Input, FoldsOutput>[] {
  const withEach =
    (change: (fold: TrainTestSplit, i: number, folds: readonly TrainTestSplit[]) => TrainTestSplit) =>
    (input: Input): FoldsOutput => ({ folds: run(input).folds.map(change) });
  return [
    {
      name: "leak",
      mistake: "a fold's first test row is also in its training part",
      cure: "Start the training rows after the test part's last row, and end them before its first.",
      run: withEach(({ train, test }) => ({ train: [...train, test[0]], test })),
    },
    {
      name: "swapped-parts",
      mistake: "train and test are swapped",
      cure: "Test on one fold, and train on the others.",
      run: withEach(({ train, test }) => ({ train: test, test: train })),
    },
    {
      name: "trains-on-earlier-folds",
      mistake: "each fold trains only on the folds before it",
      cure: "Train on the folds after it too.",
      run: withEach(({ test }, i, folds) => ({ train: folds.slice(0, i).flatMap((fold) => fold.test), test })),
    },
    {
      name: "counts-from-one",
      fails: "shape",
      mistake: "rows are counted from 1",
      cure: "Give positions from 0.",
      run: withEach(({ train, test }) => ({ train: train.map((row) => row + 1), test: test.map((row) => row + 1) })),
    },
    {
      name: "last-fold-missing",
      fails: "shape",
      mistake: "the last fold is missing",
      cure: "Run the loop once for every fold.",
      run: (input) => ({ folds: run(input).folds.slice(0, -1) }),
    },
  ];
}

export default {
  "split.kFold": [
    {
      name: "untested-remainder",
      mistake: "the rows left over after k equal folds are never tested",
      cure: "Give each row that is left over to a fold.",
      run: withTests((order, k) => chunks(order, k, Math.floor(order.length / k))),
    },
    {
      name: "dropped-chunks",
      mistake: "left-over rows that fill a whole further fold are dropped from both train and test",
      cure: "Stop starting new folds once there are k.",
      run(input) {
        const size = Math.floor(input.rows / input.k);
        const dropped = Math.floor((input.rows % input.k) / size) * size;
        return kFold({ ...input, rows: input.rows - dropped });
      },
    },
    {
      name: "rounded-up",
      mistake: "folds hold rows / k rounded up, so the last ones are short or empty",
      cure: "Round down, and share out the rows that are left over.",
      run: withTests((order, k) => chunks(order, k, Math.ceil(order.length / k))),
    },
    {
      name: "fractional-fold-size",
      mistake: "folds end at multiples of the fraction rows / k, and the last one rounds to a row short",
      cure: "Multiply before dividing: fold f ends at ⌊(f + 1)·rows / k⌋.",
      run: withTests((order, k) => {
        const size = order.length / k;
        return indices(k).map((fold) => order.slice(Math.floor(fold * size), Math.floor((fold + 1) * size)));
      }),
    },
    {
      name: "shuffles-each-fold",
      mistake: "the rows are shuffled again for each fold, so test parts overlap",
      cure: "Shuffle once.",
      run: (input) => ({
        folds: indices(input.k).map((i) => kFold({ ...input, seed: (input.seed ?? 0) ^ i }).folds[i]),
      }),
    },
    {
      name: "shared-generator",
      mistake: "the generator keeps its state from one request to the next",
      cure: "Make a new generator from the seed for each request.",
      run: (input, previous) =>
        kFold({ ...input, seed: (input.seed ?? 0) ^ ((previous?.seed ?? 0) >> 1) ^ (previous?.rows ?? 0) }),
    },
    ...foldFaults(kFold),
    ...shuffleFaults(foldsBy),
  ],
  "split.leaveOneOut": foldFaults(reference["split.leaveOneOut"].run),
  "split.holdout": [
    {
      name: "rounded-separately",
      mistake: "every part's size is rounded down, so some rows are in no part",
      cure: "Let one part take the rest, or give the rows that are left to the largest remainders.",
      run(input) {
        const { train, ...others } = withSizes((rows, percent) => Math.floor((rows * percent) / 100))(input);
        const percent = 100 - input.testPercent - (input.validationPercent ?? 0);
        return { ...others, train: train.slice(0, Math.floor((input.rows * percent) / 100)) };
      },
    },
    {
      name: "share-of-the-rest",
      mistake: "the validation share is taken from what the test part leaves",
      cure: "Take each share from all the rows.",
      run: withSizes((rows, percent, taken) => Math.round(((rows - taken) * percent) / 100)),
    },
    {
      name: "swapped-shares",
      mistake: "the test and validation parts are swapped",
      cure: "In 80/15/5, the test part has 15 per cent and the validation part 5.",
      run(input) {
        const { train, test, validation = [] } = holdout(input);
        return input.validationPercent ? { train, test: validation, validation: test } : { train, test };
      },
    },
    ...shuffleFaults(holdoutBy),
  ],
  "split.stratified": [
    {
      name: "not-stratified",
      mistake: "the test rows are drawn from all classes together",
      cure: "Split each class on its own.",
      run: ({ y, testPercent, seed }) => holdoutBy(fairShuffle)({ rows: y.length, testPercent, seed }),
    },
    {
      name: "object-key-order",
      mistake: "class counts are read in an object's key order, which is not the order that the rows are sorted in",
      cure: "Keep each class's rows in a Map.",
      run(input) {
        const { y } = input;
        const sortedRows = indices(y.length).sort((a, b) => (y[a] < y[b] ? -1 : Number(y[a] > y[b])));
        const classes = Object.values(Object.fromEntries(sortedRows.map((row) => [y[row], y[row]])));
        const assumed = classes.flatMap((name) => y.filter((other) => other === name));
        const { train, test } = stratified({ ...input, y: assumed });
        return { train: train.map((i) => sortedRows[i]), test: test.map((i) => sortedRows[i]) };
      },
    },
    {
      name: "share-is-for-training",
      mistake: "the share goes to the training part",
      cure: "Give `testPercent` of each class to the test part.",
      run: (input) => stratified({ ...input, testPercent: 100 - input.testPercent }),
    },
    ...shuffleFaults(stratifiedBy, ["never-shuffles", "ignores-seed", "sattolo"]),
  ],
  "balance.resample": [
    {
      name: "always-with-replacement",
      mistake: "every class is drawn with replacement, which loses some rows and repeats others",
      cure: "To oversample, keep every row and draw only the extra ones. To undersample, draw without replacement.",
      run: withChoice(withReplacement),
    },
    {
      name: "whole-copies",
      mistake: "a small class is repeated only a whole number of times",
      cure: "Draw the rows that are still missing.",
      run: withChoice((members, count) =>
        inTurn(members, count > members.length ? count - (count % members.length) : count),
      ),
    },
    {
      name: "ignores-method",
      mistake: "the classes are always undersampled",
      cure: "Follow `method`.",
      run: (input) => resample({ ...input, method: "undersample" }),
    },
    ...shuffleFaults((shuffle) => withChoice(inTurn, shuffle), ["never-shuffles", "ignores-seed", "sattolo"]),
  ],
} satisfies FaultsFor<typeof contracts>;
