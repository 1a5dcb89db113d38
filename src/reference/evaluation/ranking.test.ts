import { expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws, frozen } from "../../testing/seeded.js";
import { rankingMetrics, thresholdCounts } from "./ranking.js";

it("makes one threshold of 0 and −0", () => {
  expect(thresholdCounts(["a", "b", "a"], [-0, 0, 2], "a").map(({ tp, fp }) => [tp, fp])).toEqual([
    [1, 0],
    [2, 1],
  ]);
});

it("gives the two classes areas that add up to 1", () => {
  forDraws((draw) => {
    const actual = frozen(draw.shuffle(listOf(9, (i) => i % 2)));
    const scores = frozen(listOf(9, () => draw.integer(0, 4)));
    expectNear(rankingMetrics(actual, scores, 0).rocAuc + rankingMetrics(actual, scores, 1).rocAuc, 1);
  });
});

it("names a bad argument", () => {
  expect(() => rankingMetrics([1, 1], [1, 2], 1)).toThrow(/^actual:/);
  expect(() => rankingMetrics([0, 1], [1, 2], "1")).toThrow(/^positive:/);
  expect(() => rankingMetrics([0, 1], [1, Number.NaN], 1)).toThrow(/^scores\[1\]:/);
});
