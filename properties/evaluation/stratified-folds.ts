import type { FoldsOutput } from "../../src/contract/evaluation/splits.js";
import type contracts from "../../src/contract/evaluation/stratified-folds.js";
import type { StratifiedKFoldInput } from "../../src/contract/evaluation/stratified-folds.js";
import { positionsByClass } from "../../src/reference/evaluation/splits.js";
import { memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { confusable, named } from "../generators/labels.js";
import { classCount, rowCount } from "../generators/sizes.js";
import type { PropertiesFor } from "../property.js";
import { type Events, isFairIn, rowPairs } from "./fair-shuffles.js";
import { maybeSeeded, ONE_EXPERIMENT, seedChecks, testsOf, withSeed } from "./seeded-splits.js";

/** Every class has a row for each fold, and `spareRows` more are shared out unevenly. */
function folded(draw: Draw, spareRows = rowCount(draw, 0)): StratifiedKFoldInput {
  const [classes, k] = [classCount(draw, 6), draw.integer(2, draw.pick([3, 5, 10]))];
  return maybeSeeded(draw, { y: named(draw, memberships(draw, classes * k + spareRows, classes, k)), k });
}

function fillsEveryFold({ y, k }: StratifiedKFoldInput): boolean {
  return positionsByClass(y).every(({ length }) => length >= k);
}

/** Whether each two rows of a class share a fold. That class has the first `rows` rows. */
function pairsOfFirst(rows: number): Events<StratifiedKFoldInput, FoldsOutput> {
  const pairs = rowPairs((output: FoldsOutput) => testsOf(output).map((test) => test.filter((row) => row < rows)));
  return {
    observe: (_, output) => pairs.observe({ rows }, output),
    describe: (event) => pairs.describe(event, { rows }),
  };
}

function twoFolds(first: number, second: number): StratifiedKFoldInput {
  return { y: listOf(first + second, (i) => Number(i >= first)), k: 2 };
}

export default {
  "split.stratifiedKFold": [
    {
      id: "cv.stratified/ordinary",
      about: "Each row is tested once, each class is spread evenly, and the folds' sizes differ by at most one.",
      draw: (draw) => folded(draw),
      assume: fillsEveryFold,
    },
    {
      id: "cv.stratified/odd-labels",
      tier: "edge",
      about: "Negative, long and sparse integers, and awkward strings.",
      draw(draw) {
        const input = folded(draw, draw.integer(0, 8));
        return draw.chance(0.3) ? { ...input, y: confusable(draw, input.y) } : input;
      },
    },
    {
      id: "cv.stratified-sizes/small-classes",
      tier: "edge",
      about: "Classes with fewer rows than there are folds, a single class, and k equal to the rows.",
      share: 0.6,
      draw(draw) {
        const classes = draw.chance(0.2) ? 1 : classCount(draw, 6);
        const y = named(draw, memberships(draw, classes + draw.integer(1, 10), classes));
        return maybeSeeded(draw, { y, k: draw.integer(2, y.length) });
      },
    },
    {
      id: "cv.stratified-shuffle/zero-seed",
      about: "A seed of 0 shuffles as any other does.",
      needs: ["seed"],
      share: 0.03,
      draw: (draw) => ({ ...twoFolds(draw.integer(64, 80), draw.integer(64, 80)), seed: 0 }),
    },
    ...seedChecks<StratifiedKFoldInput, FoldsOutput>("cv.stratified-shuffle/folds", "folds", testsOf, () =>
      twoFolds(30, 50),
    ),
    {
      ...ONE_EXPERIMENT,
      id: "cv.stratified-shuffle/three-rows",
      about: "Of a class of three rows in two folds, each is equally often the one on its own.",
      draw: (draw) => withSeed(draw, twoFolds(3, 2)),
      relate: isFairIn("folds", 400, pairsOfFirst(3)),
    },
    {
      ...ONE_EXPERIMENT,
      id: "cv.stratified-shuffle/pairs",
      about: "Any two rows of a class share a fold as often as any other two.",
      draw: (draw) => withSeed(draw, twoFolds(12, 4)),
      relate: isFairIn("folds", 100, pairsOfFirst(12)),
    },
    {
      prefix: "cv.stratified/",
      ordinary: folded,
      assume: fillsEveryFold,
      "thousand-rows": { share: 0.04 },
      without: ["same-seed"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
