import { expect, it } from "vitest";
import { listOf } from "../../../properties/support/draw.js";
import { single } from "../../../scripts/support/golden-cases.js";
import { alternateSteps, assignToCenters, lloyd, updateCenters } from "../kmeans.js";
import { elkanAssigner } from "./elkan.js";

/** How often `use` reads a value from rows of one feature. Measuring a distance reads one. */
function readsOf(values, use) {
  let reads = 0;
  const get = (row, key) => {
    if (key === "0") reads++;
    return row[key];
  };
  use(values.map((value) => new Proxy([value], { get })));
  return reads;
}

it("measures each distance once at first, and only the row's own while the centres stand still", () => {
  const assign = elkanAssigner(1, 3);
  const [start, moved] = [single(1, 100, 200), single(100, 1, -200)];
  const reads = [start, start, moved, moved].map((centers) => readsOf([0], (x) => assign(x, centers)));
  expect(reads).toEqual([3, 1, 3, 1]);
});

it("keeps a bound for every row", () => {
  const assign = elkanAssigner(3, 2);
  expect(listOf(2, () => readsOf([0, 1, 9], (x) => assign(x, single(0, 10))))).toEqual([6, 3]);
});

it.each([
  [single(3, -1), single(1, -1), 0],
  [single(9, 3, -1), single(9, 1, -1), 1],
])("gives a tie to an earlier centre that came straight at the row: %#", (before, after, label) => {
  const assign = elkanAssigner(1, before.length);
  expect([before, after].map((centers) => assign([[0]], centers))).toEqual([[label + 1], [label]]);
});

it("spares Lloyd's algorithm most of its measuring", () => {
  const [values, start] = [listOf(100, (i) => i), listOf(10, (j) => [j])];
  const plain = readsOf(values, (x) => alternateSteps(x, start, undefined, assignToCenters, updateCenters));
  expect(readsOf(values, (x) => lloyd(x, start))).toBeLessThan(plain / 2);
});
