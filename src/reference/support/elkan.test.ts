import { expect, it } from "vitest";
import { single } from "../../../scripts/support/golden-cases.js";
import { lloyd } from "../kmeans.js";
import { elkanAssigner } from "./elkan.js";

/** The shortcut takes one square root for each distance that it measures, to a row or to where a centre was. */
function distancesMeasuredBy(work) {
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

it("measures each distance once at first, and only the row's own while the centres stand still", () => {
  const assign = elkanAssigner([[0]], 3);
  const [start, moved] = [single(1, 100, 200), single(100, 1, -200)];
  const counts = [start, start, moved, moved].map((centers) => distancesMeasuredBy(() => assign(centers)));
  expect(counts).toEqual([3, 3 + 1, 3 + 3, 3 + 1]);
});

it("lets Lloyd's second round measure only the two centres' moves and each row's own distance", () => {
  expect(distancesMeasuredBy(() => lloyd(single(0, 1, 9), single(0, 10)))).toBe(3 * 2 + (2 + 3));
});

it.each([
  [single(3, -1), single(1, -1), 0],
  [single(9, 3, -1), single(9, 1, -1), 1],
])("gives a tie to an earlier centre that came straight at the row: %#", (before, after, label) => {
  const assign = elkanAssigner([[0]], before.length);
  expect([before, after].map(assign)).toEqual([[label + 1], [label]]);
});
