/** Tables of numbers. Values are integers on a power-of-two grid, so they are exact in float32 and quick to judge. */
import type { Matrix } from "../../src/core/fields.js";
import { type Draw, listOf } from "./draw.js";

/** A multiple of `step` between −size and size. */
export function gridValue(draw: Draw, size = 8, step = 1 / 8): number {
  return draw.integer(-size / step, size / step) * step;
}

/** Columns that differ a little in spread and centre, as ordinary data's do. */
export function ordinaryRows(draw: Draw, rows: number, features: number): number[][] {
  const step = draw.pick([1 / 16, 1 / 8, 1 / 4, 1]);
  const sizes = listOf(features, () => draw.pick([4, 8, 8, 16]));
  const centres = sizes.map((size) => (draw.chance(0.5) ? 0 : gridValue(draw, size, 1)));
  return listOf(rows, () => sizes.map((size, j) => centres[j] + gridValue(draw, size, step)));
}

/** Few distinct values, so ties abound; and often repeated rows, a constant column or a repeated column. */
export function awkwardRows(draw: Draw, rows: number, features: number): number[][] {
  const [least, most] = draw.pick([
    [0, 1],
    [0, 3],
    [-2, 2],
    [1, 6],
  ]);
  const table = listOf(rows, () => listOf(features, () => draw.integer(least, most)));
  const [source, changed] = listOf(2, () => draw.integer(0, features - 1));
  const constant = draw.pick([0, 1, 7]);
  const defect = draw.pick(["constant column", "repeated column", "repeated rows", "none"]);
  return table.map((row, i) => {
    if (defect === "constant column") return row.with(changed, constant);
    if (defect === "repeated column") return row.with(changed, row[source]);
    return defect === "repeated rows" ? [...table[draw.integer(0, i >> 1)]] : row;
  });
}

/** A group from 0 to `groups` − 1 for each row: every group present, unevenly, and at times in sorted order. */
export function memberships(draw: Draw, rows: number, groups: number, leastEach = 1): number[] {
  const tickets = listOf(groups, (group) => listOf(draw.pick([1, 1, 2, 5]), () => group)).flat();
  const members = listOf(rows, (i) => (i < groups * leastEach ? i % groups : draw.pick(tickets)));
  return draw.chance(0.25) ? members.sort((a, b) => a - b) : draw.shuffle(members);
}

/** One row for each member, scattered around its group's centre. The groups differ in spread and may overlap. */
export function blobRows(draw: Draw, members: readonly number[], features: number): number[][] {
  const reach = draw.pick([2, 4, 8]);
  const groups = listOf(members.reduce((a, b) => Math.max(a, b)) + 1, () => ({
    centre: listOf(features, () => gridValue(draw, reach, 1 / 2)),
    spreads: listOf(features, () => draw.pick([1, 2, 4])),
  }));
  return members.map((group) => {
    const { centre, spreads } = groups[group];
    return centre.map((value, j) => value + gridValue(draw, spreads[j], 1 / 16));
  });
}

/** Points on the training rows, between two of them, and a little outside them. */
export function queriesNear(draw: Draw, x: Matrix, count: number): number[][] {
  return listOf(count, () => {
    const [from, to] = [draw.pick(x), draw.pick(x)];
    const kind = draw.pick(["on", "between", "between", "mixed", "beside", "beside"]);
    const along = draw.integer(-2, 10) / 8;
    return from.map((value, j) => {
      if (kind === "between") return value + along * (to[j] - value);
      if (kind === "mixed") return draw.pick(x)[j];
      return kind === "beside" ? value + gridValue(draw, 2, 1 / 16) : value;
    });
  });
}
