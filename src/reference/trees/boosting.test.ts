import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { ordinaryData, REALS } from "../../../properties/trees/tree-data.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { squaredDistance } from "../math/vectors.js";
import {
  adaBoost,
  adaBoostWeights,
  gradientBoosting,
  predictWithAdaBoost,
  predictWithBoostedTrees,
} from "./boosting.js";
import { SIDE_COSTS } from "./stumps.js";

describe("claim boost.residuals", () => {
  it("never raises the training error from one round to the next", () => {
    forDraws((draw) => {
      const { x, y } = ordinaryData(draw, REALS);
      const model = gradientBoosting(x, y, { rounds: 12, learningRate: draw.pick([0.1, 0.5, 1]), maxDepth: 2 });
      const errorAfter = (rounds) =>
        squaredDistance(predictWithBoostedTrees({ ...model, trees: model.trees.slice(0, rounds) }, x), y);
      for (let rounds = 1; rounds < 12; rounds++)
        expect(errorAfter(rounds + 1)).toBeLessThanOrEqual(errorAfter(rounds) + 1e-9);
    }, 30);
  });
});

describe("a stump", () => {
  const firstStump = (y, stump) =>
    adaBoost(
      y.map((_, i) => [i]),
      y,
      { rounds: 1, stump },
    ).stumps[0];

  it("is the first of the best, halfway between two rows, and a query on its threshold is below", () => {
    // Cuts at ½ and at 2½ each get one row wrong.
    expect(firstStump([0, 1, 0, 1])).toMatchObject({ threshold: 0.5, below: -1, above: 1 });
    expect(predictWithAdaBoost(adaBoost([[0], [1]], [0, 1]), [[0.5], [0.6]])).toEqual([0, 1]);
  });

  it("by Gini impurity, may leave a side even, which then says the lesser class", () => {
    // No cut gets fewer than one row wrong, and the one at 1½ has the least impurity.
    expect(firstStump([1, 0, 1, 1], "gini")).toMatchObject({ threshold: 1.5, below: -1, above: 1 });
  });

  it("has a Gini cost of a side's weight times 1 − p² − (1 − p)², and 0 for an empty or a pure side", () => {
    const sides = [
      [1, 3],
      [0.5, 1.5],
      [0, 2],
      [2, 0],
      [0, 0],
    ];
    expect(sides.map((weights) => SIDE_COSTS.gini(...weights))).toEqual([1.5, 0.75, 0, 0, 0]);
  });

  it("has no Gini cost on a side whose weight has rounded to just below 0", () => {
    expect([SIDE_COSTS.gini(-1e-17, 1e-17), SIDE_COSTS.gini(1e-17, -1e-17)]).toEqual([0, 0]);
  });
});

describe("a boosted model", () => {
  const x = [[0], [1], [2]];

  it("predicts the same after being saved as JSON, and leaves frozen input alone", () => {
    const trees = gradientBoosting(frozen(x), frozen([1, 5, 2]));
    expect(predictWithBoostedTrees(roundTrip(trees), x)).toEqual(predictWithBoostedTrees(trees, x));
    for (const y of [
      [0, 1, 0],
      [0, 0, 1],
    ])
      expect(predictWithAdaBoost(roundTrip(adaBoost(x, frozen(y))), x)).toEqual(y);
  });

  it("moves half of the weight to the wrong rows", () => {
    expectNear(adaBoostWeights([1 / 4, 1 / 4, 1 / 2], [true, false, false], 1 / 4), [1 / 2, 1 / 6, 1 / 3]);
  });

  it("weighs a stump by ½ ln((1 − ε) / ε)", () => {
    // The first stump gets one row wrong, which then weighs ½. The second gets one of the other two wrong.
    const { stumps } = adaBoost(x, [0, 1, 0], { rounds: 2 });
    expectNear(
      stumps.map(({ error }) => error),
      [1 / 3, 1 / 4],
    );
    expectNear(
      stumps.map(({ weight }) => weight),
      [Math.log(2) / 2, Math.log(3) / 2],
    );
  });

  it("keeps finite weights through 5,000 rounds", () => {
    const rows = listOf(12, (i) => [i, (i * 5) % 12]);
    const y = rows.map(([a, b]) => Number(a + b > 11));
    const model = adaBoost(rows, y, { rounds: 5000 });
    expect(model.stumps.filter(({ weight }) => weight > 0 && weight < 10)).toHaveLength(5000);
    expect(predictWithAdaBoost(model, rows)).toEqual(y);
  });

  it("has no stump, and still predicts, where all rows are equal and the classes even", () => {
    const model = adaBoost([[1], [1]], ["a", "b"]);
    expect([model.stumps, predictWithAdaBoost(model, [[0]])]).toEqual([[], ["a"]]);
  });

  it.each([
    ["rounds: is 0", () => gradientBoosting(x, [0, 1, 2], { rounds: 0 })],
    ["learningRate: is 1.5", () => gradientBoosting(x, [0, 1, 2], { learningRate: 1.5 })],
    ["maxDepth: is 0", () => gradientBoosting(x, [0, 1, 2], { maxDepth: 0 })],
    ["y: must hold two classes, but holds 3", () => adaBoost(x, [0, 1, 2])],
    ['stump: is "best"', () => adaBoost(x, [0, 1, 0], { stump: "best" })],
    ["queries[0]: has length 2", () => predictWithAdaBoost(adaBoost(x, [0, 1, 0]), [[0, 0]])],
    ["queries: must not be empty", () => predictWithBoostedTrees(gradientBoosting(x, [0, 1, 2]), [])],
    ["x: must not be empty", () => adaBoost([], [])],
    ["y: has length 2", () => adaBoost(x, [0, 1])],
    ["rounds: is 0.5", () => adaBoost(x, [0, 1, 0], { rounds: 0.5 })],
  ])("refuses bad input with %s", (message, call) => {
    expect(call).toThrow(message);
  });
});
