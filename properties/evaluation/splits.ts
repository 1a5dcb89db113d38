import type contracts from "../../src/contract/evaluation/splits.js";
import type {
  FoldsOutput,
  HoldoutInput,
  HoldoutOutput,
  KFoldInput,
  ResampleInput,
  ResampleOutput,
  StratifiedInput,
  StratifiedOutput,
} from "../../src/contract/evaluation/splits.js";
import type { Label } from "../../src/core/fields.js";
import { occurrences, type Positions } from "../../src/oracle/evaluation/row-sets.js";
import { memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, largeRowCount, rowCount } from "../generators/sizes.js";
import type { PropertiesFor } from "../property.js";
import { type Events, isFairIn, rowBlocks, rowPairs } from "./fair-shuffles.js";
import { maybeSeeded, ONE_EXPERIMENT, partsOf, seedChecks, testsOf, withSeed } from "./seeded-splits.js";

function folded(draw: Draw, rows: number): KFoldInput {
  return maybeSeeded(draw, { rows, k: draw.integer(2, Math.min(rows, draw.pick([3, 5, 10, 12]))) });
}

/** The 80/15/5 split and others, in three parts where the target allows it. */
function heldOut(draw: Draw, rows: number): HoldoutInput {
  const testPercent = draw.chance(0.7) ? draw.pick([10, 15, 15, 20, 25, 30, 50]) : draw.integer(5, 70);
  const hasThreeParts = draw.profile.accepts.includes("validationPercent") && draw.chance(0.6);
  return maybeSeeded(draw, {
    rows,
    testPercent,
    ...(hasThreeParts && { validationPercent: draw.pick([5, 5, 10, 20]) }),
  });
}

function labels(draw: Draw, leastEach: number, extraRows = rowCount(draw, 0)): Label[] {
  const classes = classCount(draw, 6);
  return named(draw, memberships(draw, classes * leastEach + extraRows, classes, leastEach));
}

function twoClasses(draw: Draw, few: number, many: number): Label[] {
  return named(draw, draw.shuffle(listOf(few + many, (i) => Number(i < few))));
}

function stratifiable(draw: Draw, y: readonly Label[]): StratifiedInput {
  return maybeSeeded(draw, { y, testPercent: draw.pick([20, 25, 30, 33, 40, 50, 75]) });
}

function unbalanced(draw: Draw, y: readonly Label[]): ResampleInput {
  return maybeSeeded(draw, { y, method: draw.pick(["oversample", "undersample"]) });
}

/** How often each row is chosen, against the other rows of its class. */
function rowChoices<Input extends { readonly y: readonly Label[] }, Output>(
  chosenIn: (output: Output) => Positions,
  addsCopies: (input: Input) => boolean,
): Events<Input, Output> {
  return {
    observe(input, output) {
      const [{ y }, chosen] = [input, chosenIn(output)];
      const times = occurrences(y.length, [chosen]);
      return y.map((name, row) => {
        const [members, taken] = [y.filter((other) => other === name), chosen.filter((other) => y[other] === name)];
        return addsCopies(input)
          ? { hits: times[row] - 1, draws: taken.length - members.length, chance: 1 / members.length }
          : { hits: times[row], draws: 1, chance: taken.length / members.length };
      });
    },
    describe: (row) => `row ${row} was chosen`,
  };
}

const sampledRows = rowChoices<ResampleInput, ResampleOutput>(
  ({ sample }) => sample,
  ({ method }) => method === "oversample",
);

export default {
  "split.kFold": [
    {
      id: "cv.k-fold/ordinary",
      about: "Each row is tested once and trained on in every other fold, and no fold is too small.",
      share: 2,
      draw: (draw) => folded(draw, rowCount(draw, 6)),
    },
    {
      id: "cv.k-fold/small-folds",
      tier: "edge",
      about: "Folds of one or two rows, more rows left over than a fold holds, and k equal to the rows.",
      draw(draw) {
        const rows = draw.chance(0.9) ? draw.integer(2, 14) : rowCount(draw, 33);
        return maybeSeeded(draw, { rows, k: draw.chance(0.3) ? rows : draw.integer(2, rows) });
      },
    },
    {
      id: "cv.k-fold/many-folds",
      tier: "edge",
      about: "Dozens of folds, in numbers for which k·(rows / k) rounds to less than the rows.",
      share: 0.15,
      draw(draw) {
        const [k, extraRows] = [draw.pick([draw.integer(7, 40), draw.integer(65, 80)]), draw.integer(1, 60)];
        return maybeSeeded(draw, { rows: k + extraRows, k });
      },
      assume: ({ rows, k }) => k * (rows / k) < rows,
    },
    {
      id: "split.partition/folds-zero-seed",
      about: "A seed of 0 shuffles as any other does.",
      needs: ["seed"],
      share: 0.05,
      draw: (draw) => ({ rows: draw.integer(96, 110), k: draw.integer(2, 3), seed: 0 }),
    },
    ...seedChecks<KFoldInput, FoldsOutput>("split.partition/folds", "folds", testsOf, (draw) => ({
      rows: draw.integer(61, 72),
      k: draw.integer(2, 5),
    })),
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/folds-of-three-rows",
      about: "Of three rows in two folds, each is equally often the one on its own.",
      draw: (draw) => withSeed(draw, { rows: 3, k: 2 }),
      relate: isFairIn("folds", 400, rowPairs<KFoldInput, FoldsOutput>(testsOf)),
    },
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/folds-of-pairs",
      about: "Any two rows share a fold as often as any other two.",
      draw: (draw) => withSeed(draw, { rows: 12, k: 2 }),
      relate: isFairIn("folds", 100, rowPairs<KFoldInput, FoldsOutput>(testsOf)),
    },
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/folds-of-blocks",
      about: "Every fold draws evenly on early and late rows.",
      draw: (draw) => withSeed(draw, { rows: 1000, k: 4 }),
      relate: isFairIn("folds", 60, rowBlocks<KFoldInput, FoldsOutput>(testsOf)),
    },
    {
      prefix: "cv.k-fold/",
      ordinary: folded,
      "many-rows": { share: 0.2 },
      without: ["thousand-rows", "asked-again", "same-seed"],
    },
  ],
  "split.leaveOneOut": [
    {
      id: "cv.leave-one-out/ordinary",
      about: "Each row is the whole test part once, with all others to train on.",
      share: 0.6,
      draw: (draw) => ({ rows: rowCount(draw) }),
    },
    {
      id: "cv.leave-one-out/many-rows",
      about: "The same on over a hundred rows.",
      share: 0.02,
      draw: (draw) => ({ rows: largeRowCount(draw, 300) }),
    },
  ],
  "split.holdout": [
    {
      id: "split.80-15-5/ordinary",
      about: "Each row is in one part, and the parts' sizes round their quotas.",
      share: 2,
      draw: (draw) => heldOut(draw, draw.chance(0.1) ? largeRowCount(draw) : rowCount(draw, 20)),
    },
    {
      id: "split.80-15-5/few-rows",
      tier: "edge",
      about: "So few rows that a part may be empty.",
      share: 0.6,
      draw: (draw) => heldOut(draw, draw.integer(2, 19)),
    },
    ...seedChecks<HoldoutInput, HoldoutOutput>("split.partition/holdout", "test", partsOf, (draw) => ({
      rows: draw.integer(80, 90),
      testPercent: 40,
    })),
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/holdout-of-three-rows",
      about: "Of three rows, each is equally often the one on its own.",
      draw: (draw) => withSeed(draw, { rows: 3, testPercent: 34 }),
      relate: isFairIn("test", 400, rowPairs<HoldoutInput, HoldoutOutput>(partsOf)),
    },
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/holdout-of-blocks",
      about: "Every part draws evenly on early and late rows.",
      draw(draw) {
        const validation = draw.profile.accepts.includes("validationPercent") && { validationPercent: 25 };
        return withSeed(draw, { rows: 1000, testPercent: 25, ...validation });
      },
      relate: isFairIn("test", 100, rowBlocks<HoldoutInput, HoldoutOutput>(partsOf)),
    },
  ],
  "split.stratified": [
    {
      id: "split.stratified/ordinary",
      about: "Each row is in one part, and the test part takes its share of every class.",
      share: 2,
      draw: (draw) => stratifiable(draw, labels(draw, 5, draw.chance(0.05) ? largeRowCount(draw) : undefined)),
    },
    {
      id: "split.stratified/odd-labels",
      tier: "edge",
      about: "Negative and sparse integers, awkward strings, and classes of one or two rows.",
      share: 2,
      draw: (draw) => stratifiable(draw, labels(draw, draw.pick([1, 2, 5, 5]))),
    },
    {
      id: "split.stratified/signed-labels",
      tier: "edge",
      about: "Uneven classes named -1 and 1, which an object's keys and a sort put in different orders.",
      share: 0.3,
      draw(draw) {
        const [negatives, positives] = listOf(2, () => draw.integer(5, 30));
        return stratifiable(draw, draw.shuffle(listOf(negatives + positives, (i) => (i < negatives ? -1 : 1))));
      },
    },
    ...seedChecks<StratifiedInput, StratifiedOutput>("split.partition/stratified", "test", partsOf, (draw) => ({
      y: twoClasses(draw, 30, 50),
      testPercent: 50,
    })),
    {
      ...ONE_EXPERIMENT,
      id: "split.partition/stratified-fairly",
      about: "The rows of a class are tested equally often.",
      draw: (draw) => withSeed(draw, { y: twoClasses(draw, 2, 6), testPercent: 50 }),
      relate: isFairIn(
        "test",
        150,
        rowChoices<StratifiedInput, StratifiedOutput>(
          ({ test }) => test,
          () => false,
        ),
      ),
    },
  ],
  "balance.resample": [
    {
      id: "balance.equal/ordinary",
      about: "Every class ends with the same count. Oversampling loses no row, and undersampling repeats none.",
      share: 2,
      draw: (draw) => unbalanced(draw, labels(draw, 2, draw.chance(0.05) ? largeRowCount(draw) : undefined)),
    },
    {
      id: "balance.equal/odd-labels",
      tier: "edge",
      about: "Awkward labels, classes of one row, and classes that are balanced already.",
      draw: (draw) => unbalanced(draw, labels(draw, draw.integer(1, 3), draw.integer(0, 4))),
    },
    ...seedChecks<ResampleInput, ResampleOutput>(
      "balance.equal/resample",
      "sample",
      ({ sample }) => [sample],
      (draw) => ({
        y: twoClasses(draw, 64, 96),
        method: draw.pick(["oversample", "undersample"]),
      }),
    ),
    ...(["oversample", "undersample"] as const).map((method) => ({
      ...ONE_EXPERIMENT,
      id: `balance.equal/${method}-fairly`,
      about: "The rows of a class are chosen equally often.",
      draw: (draw: Draw) => withSeed(draw, { y: twoClasses(draw, 2, 3), method }),
      relate: isFairIn("sample", 150, sampledRows),
    })),
    {
      prefix: "balance.equal/",
      ordinary: (draw, rows) => unbalanced(draw, labels(draw, 2, rows)),
      without: ["many-rows", "asked-again", "same-seed"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
