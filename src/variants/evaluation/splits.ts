import type contracts from "../../contract/evaluation/splits.js";
import type { VariantsFor } from "../../core/check.js";
import { congruentialShuffle, fairShuffle, type Shuffle } from "../../faults/evaluation/shuffles.js";
import {
  chunks,
  foldsBy,
  holdoutBy,
  inTurn,
  shuffledClasses,
  withChoice,
  withSizes,
  withTests,
} from "../../faults/evaluation/split-steps.js";
import reference, { apportionRows, joinSplits } from "../../reference/evaluation/splits.js";
import { indices } from "../../reference/math/vectors.js";

const { run: kFold } = reference["split.kFold"];

const onlyIfSeeded: Shuffle = (rows, seed) => (seed === undefined ? indices(rows) : fairShuffle(rows, seed));
const byHighBits = congruentialShuffle((state, count) => Math.floor((state / 2 ** 32) * count));
const ascending = (rows: readonly number[]): number[] => rows.toSorted((a, b) => a - b);
const dealt = (order: number[], k: number): number[][] =>
  indices(k).map((fold) => order.filter((_, i) => i % k === fold));

/** Stands in for an unseeded generator. */
let requests = 0;

export default {
  "split.kFold": [
    { name: "deals the rows in turn, and shuffles only when seeded", run: withTests(dealt, onlyIfSeeded) },
    {
      name: "the last fold takes all that is left over",
      run: withTests((order, k) => {
        const size = Math.floor(order.length / k);
        return [...chunks(order, k - 1, size), order.slice((k - 1) * size)];
      }),
    },
    {
      name: "rows sorted, and folds ordered by their first row",
      run: withTests((order, k) =>
        dealt(order, k)
          .map(ascending)
          .sort((a, b) => a[0] - b[0]),
      ),
    },
    { name: "a weak generator", run: foldsBy(byHighBits) },
    { name: "a generator that takes seed 0 as 1", run: foldsBy((rows, seed) => fairShuffle(rows, seed || 1)) },
    {
      name: "takes no seed, and never repeats",
      declaration: { accepts: [] },
      run: (input) => kFold({ ...input, seed: requests++ }),
    },
  ],
  "split.leaveOneOut": [{ name: "in a random order", run: ({ rows }) => kFold({ rows, k: rows }) }],
  "split.holdout": [
    {
      name: "rounds down, and trains on the rest",
      run: withSizes((rows, percent) => Math.floor(rows * (percent / 100))),
    },
    {
      name: "rounds up, in two parts only",
      declaration: { accepts: ["seed"] },
      run: withSizes((rows, percent) => Math.ceil(rows * (percent / 100))),
    },
    { name: "shuffles only when seeded", run: holdoutBy(onlyIfSeeded) },
    { name: "a weak generator", run: holdoutBy(byHighBits) },
  ],
  "split.stratified": [
    {
      name: "rounds each class up",
      run(input) {
        const splits = shuffledClasses(input, onlyIfSeeded).map((members) => {
          const size = Math.ceil((members.length * input.testPercent) / 100);
          return { train: members.slice(size), test: members.slice(0, size) };
        });
        return joinSplits(splits);
      },
    },
    {
      name: "sizes the test part first, and takes evenly spaced rows from the classes in a row",
      run(input) {
        const order = shuffledClasses(input, fairShuffle).flat();
        const [, size] = apportionRows(order.length, [100 - input.testPercent, input.testPercent]);
        const isTested = (i: number): boolean => ((i + 1) * size) % order.length < size;
        return { train: order.filter((_, i) => !isTested(i)), test: order.filter((_, i) => isTested(i)) };
      },
    },
  ],
  "balance.resample": [
    { name: "repeats rows in turn, and shuffles only when seeded", run: withChoice(inTurn, onlyIfSeeded) },
  ],
} satisfies VariantsFor<typeof contracts>;
