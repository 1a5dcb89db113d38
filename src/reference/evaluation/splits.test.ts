import { describe, expect, it } from "vitest";
import { memberships } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws, frozen } from "../../testing/seeded.js";
import { indices, mean } from "../math/vectors.js";
import { multiclassMetrics } from "./metrics.js";
import {
  apportionRows,
  balancedSample,
  crossValidate,
  holdoutSplit,
  kFoldSplit,
  leaveOneOutSplit,
  stratifiedSplit,
} from "./splits.js";

const meanOfTargets = (_x, y) => mean(y);
const firstResidual = (model, _x, y) => model - y[0];

describe("claim split.80-15-5", () => {
  it("keeps every part within 1 of its quota", () => {
    for (let rows = 2; rows <= 200; rows++) {
      const { train, test, validation } = holdoutSplit(rows, 15, { validationPercent: 5 });
      const gaps = [train.length - 0.8 * rows, test.length - 0.15 * rows, validation.length - 0.05 * rows];
      expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1);
    }
  });
});

describe("claim cv.k-fold", () => {
  it("keeps fold sizes within 1 of each other", () => {
    forDraws((draw) => {
      const rows = draw.integer(2, 40);
      const sizes = kFoldSplit(rows, draw.integer(2, rows)).map(({ test }) => test.length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    });
  });

  it("fits on each fold's training rows, and scores that model on its test rows", () => {
    const [x, folds] = [frozen(indices(7)), frozen(kFoldSplit(7, 3))];
    const y = frozen(x.map((row) => `target ${row}`));
    const calls = [];
    const result = crossValidate(
      x,
      y,
      folds,
      (...training) => training,
      (model, ...testing) => calls.push([model, testing]) ** 2,
    );
    const examples = (rows) => [rows, rows.map((row) => y[row])];
    expect(calls).toEqual(folds.map(({ train, test }) => [examples(train), examples(test)]));
    expectNear(result, { scores: [1, 4, 9], meanScore: 14 / 3 });
  });
});

describe("claim cv.cost", () => {
  it.each([
    [kFoldSplit(30, 10), 10],
    [leaveOneOutSplit(30), 30],
  ])("fits once for each fold: %#", (folds, expected) => {
    let fits = 0;
    crossValidate(indices(30), indices(30), folds, () => fits++, firstResidual);
    expect(fits).toBe(expected);
  });
});

describe("claim balance.equal", () => {
  it("gives a constant answer 1/K, and makes accuracy the mean recall", () => {
    forDraws((draw) => {
      const classes = draw.integer(2, 5);
      const y = memberships(draw, 30, classes);
      const actual = balancedSample(y, draw.pick(["oversample", "undersample"]), draw.seed()).map((row) => y[row]);
      const guessed = multiclassMetrics(
        actual,
        actual.map(() => draw.integer(0, classes - 1)),
      );
      expectNear(
        multiclassMetrics(
          actual,
          actual.map(() => 0),
        ).accuracy,
        1 / classes,
      );
      expectNear(guessed.accuracy, mean(guessed.recall));
    });
  });
});

it("splits a million equal rows", () => {
  const y = listOf(1_000_000, () => 0);
  expect(stratifiedSplit(y, 20).test.length).toBe(200_000);
  expect(balancedSample(y, "oversample").length).toBe(1_000_000);
});

it("gives the rows that are left over to the largest remainders", () => {
  // The quotas are 0.35, 4.2 and 2.45.
  expect(apportionRows(7, [5, 60, 35])).toEqual([0, 4, 3]);
});

it("keeps the rows of a class in order where it drops none", () => {
  expect(balancedSample([0, 1, 0, 1, 0, 1, 0, 1], "undersample")).toEqual([0, 2, 4, 6, 1, 3, 5, 7]);
});

describe("bad input", () => {
  const validate = (folds, score = firstResidual) => crossValidate([1, 2], [1, 2], folds, meanOfTargets, score);
  it.each([
    [() => kFoldSplit(1, 2), "rows: is 1, but must be an integer of at least 2"],
    [() => kFoldSplit(5, 1), "k: is 1, but must be an integer from 2 to 5"],
    [() => kFoldSplit(5, 6), "k: is 6"],
    [() => kFoldSplit(5, 2, -1), "seed: is -1"],
    [() => leaveOneOutSplit(1_000_000), "rows: the folds would hold 1000000000000 positions"],
    [() => holdoutSplit(10, 0.2), "testPercent: is 0.2, but must be an integer from 1 to 99"],
    [
      () => holdoutSplit(10, 60, { validationPercent: 40 }),
      "validationPercent: is 40, but must be an integer from 0 to 39",
    ],
    [() => stratifiedSplit([0, "a"], 50), 'y[1]: is "a"'],
    [() => stratifiedSplit([0, 1], 100), "testPercent: is 100"],
    [() => balancedSample([], "oversample"), "y: must not be empty"],
    [() => balancedSample([0], "smote"), 'method: is "smote"'],
    [
      () =>
        balancedSample(
          listOf(30_000, (i) => Math.min(i, 15_000)),
          "oversample",
        ),
      "y: the sample would hold",
    ],
    [() => crossValidate([1, 2], [1], [], meanOfTargets, firstResidual), "y: has length 1, but 2 is needed"],
    [() => validate([]), "folds: must not be empty"],
    [() => validate([{ train: [0], test: [] }]), "folds[0].test: must not be empty"],
    [() => validate([{ train: [2], test: [0] }]), "folds[0].train: is 2, but must be an integer from 0 to 1"],
    [() => validate(leaveOneOutSplit(2), () => Number.NaN), "score: gave NaN on fold 0"],
    [() => kFoldSplit(10_000, 10_000, 0.5), "seed: is 0.5"],
    [() => holdoutSplit(1, 50), "rows: is 1, but must be an integer from 2"],
    [() => crossValidate([], [], [], meanOfTargets, firstResidual), "x: must not be empty"],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});

it.each([
  [10, [50, 60], "percents: must not be negative, and must add up to 100"],
  [10, [110, -10], "percents: must not be negative"],
  [10, [], "percents: must not be empty"],
  [1e200, [50, 50], "rows: is 1e+200"],
])("refuses to apportion %d rows as %j", (rows, percents, message) => {
  expect(() => apportionRows(rows, percents)).toThrow(message);
});
