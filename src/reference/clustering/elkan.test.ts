import { expect, it } from "vitest";
import { awkwardRows, ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { single } from "../../../scripts/goldens/golden-cases.js";
import { forDraws } from "../../testing/seeded.js";
import { elkanAssigner } from "./elkan.js";
import { alternateSteps, assignToCenters, lloyd, updateCenters } from "./kmeans.js";

/** The shortcut takes a square root for each centre's move and each distance, and one more for a row that it measures. */
function rootsTakenBy(work) {
  const { sqrt } = Math;
  let count = 0;
  Math.sqrt = (value) => {
    count++;
    return sqrt(value);
  };
  try {
    work();
  } finally {
    Math.sqrt = sqrt;
  }
  return count;
}

it("leads Lloyd's algorithm along the same path as measuring everything, ties included", () => {
  forDraws((draw) => {
    const x = draw.pick([awkwardRows, ordinaryRows])(draw, 40, 3);
    const start = listOf(draw.integer(1, 6), () => draw.pick(x));
    const [quick, plain] = [elkanAssigner(x.length, start.length), assignToCenters].map((assign) =>
      alternateSteps(x, start, undefined, assign, updateCenters),
    );
    expect(quick).toEqual(plain);
  });
});

it("measures every distance at first, none while the centres stand still, and then only those in doubt", () => {
  const assign = elkanAssigner(1, 3);
  const [start, swapped] = [single(1, 100, 500), single(100, 1, 500)];
  const counts = [start, start, swapped, swapped].map((centers) => rootsTakenBy(() => assign([[0]], centers)));
  expect(counts).toEqual([3 + 1, 3, 3 + 2 + 1, 3]);
});

it.each([
  [1024, 8, 4, true],
  [1023, 8, 4, false],
  [1024, 7, 4, false],
  [1024, 8, 3, false],
])("is taken for 16 centres, %d rows, %d features and %d rounds: %s", (rows, features, rounds, isTaken) => {
  const x = listOf(rows, (i) => listOf(features, () => i));
  expect(rootsTakenBy(() => lloyd(x, x.slice(0, 16), rounds)) > 0).toBe(isTaken);
});

it.each([
  [single(3, -1), single(1, -1), 0],
  [single(9, 3, -1), single(9, 1, -1), 1],
])("gives a tie to an earlier centre that came straight at the row: %#", (before, after, label) => {
  const assign = elkanAssigner(1, before.length);
  expect([before, after].map((centers) => assign([[0]], centers))).toEqual([[label + 1], [label]]);
});
