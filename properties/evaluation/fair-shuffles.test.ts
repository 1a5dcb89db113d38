import { describe, expect, it } from "vitest";
import {
  foldsBy,
  holdoutBy,
  inTurn,
  stratifiedBy,
  withChoice,
  withTests,
} from "../../src/faults/evaluation/split-steps.js";
import { firstCatch, targetWith } from "../../src/faults/testing/audit.js";
import { randomSource } from "../../src/reference/math/random.js";
import { indices } from "../../src/reference/math/vectors.js";
import { suite } from "../../src/suite.js";

function mergeSort(items, compare) {
  if (items.length < 2) return items;
  const halves = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  const [left, right] = halves.map((half) => mergeSort(half, compare));
  const merged = [];
  while (left.length > 0 && right.length > 0) merged.push((compare() <= 0 ? left : right).shift());
  return [...merged, ...left, ...right];
}

const SORTS = { "the library's sort": (items, compare) => items.sort(compare), "a merge sort": mergeSort };
const dealt = (order, k) => indices(k).map((fold) => order.filter((_, i) => i % k === fold));
const USES = [
  ["split.kFold", "in blocks", foldsBy],
  ["split.kFold", "dealt in turn", (shuffle) => withTests(dealt, shuffle)],
  ["split.holdout", "cut once", holdoutBy],
  ["split.stratified", "class by class", stratifiedBy],
  ["balance.resample", "class by class", (shuffle) => withChoice(inTurn, shuffle)],
];

describe.each(Object.keys(SORTS))("a random comparator in %s", (sort) => {
  describe.each(["first", "last"])("read from the %s row", (end) => {
    function shuffle(rows, seed = 0) {
      const random = randomSource(seed);
      const order = SORTS[sort](indices(rows), () => random.fraction() - 0.5);
      return end === "first" ? order : order.reverse();
    }

    it.each(USES)("is caught in %s, %s", async (op, name, using) => {
      expect(await firstCatch(suite.specs.get(op), targetWith(op, name, using(shuffle)))).toBeDefined();
    });
  });
});
