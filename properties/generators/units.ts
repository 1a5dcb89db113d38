/** The `numerics` tier: ordinary data as it looks in real units. */
import type { Matrix } from "../../src/core/fields.js";
import { type Draw, listOf } from "./draw.js";

/** A value v is measured as offset + scale·v. */
export interface Unit {
  readonly offset: number;
  readonly scale: number;
}

export const PLAIN: Unit = { offset: 0, scale: 1 };

/** Years, serial numbers, and timestamps in seconds and milliseconds: a large offset with a small spread. */
export function offsetUnit(draw: Draw, largestOffset = Number.POSITIVE_INFINITY): Unit {
  const units = [
    { offset: 2020, scale: 1 },
    { offset: 100_000, scale: 1 },
    { offset: 10_000_000, scale: 1 },
    { offset: 1_700_000_000, scale: 1 },
    { offset: 1_700_000_000, scale: 16 },
    { offset: 1_700_000_000_000, scale: 1024 },
  ];
  // A float32 has no digits to spare for the spread beside a larger offset.
  const limit = draw.profile.precision === "float32" ? 2020 : Math.max(2020, largestOffset);
  return draw.pick(units.filter(({ offset }) => offset <= limit));
}

/** Tiny or huge units, by a power of two so that ties stay ties. */
export function scaledUnit(draw: Draw): Unit {
  const bits = draw.pick(draw.profile.precision === "float32" ? [7, 10, 17] : [7, 10, 17, 24, 30, 40]);
  const factor = Number(1n << BigInt(bits));
  return { offset: 0, scale: draw.chance(0.5) ? factor : 1 / factor };
}

export function anyUnit(draw: Draw): Unit {
  return draw.chance(0.5) ? offsetUnit(draw) : scaledUnit(draw);
}

/** One unit a column, at least one of them not plain. For models that a column's unit does not change. */
export function mixedUnits(draw: Draw, features: number): Unit[] {
  return draw.shuffle(listOf(features, (j) => (j === 0 || draw.chance(0.4) ? anyUnit(draw) : PLAIN)));
}

/** One scale for all columns, and an offset on some. For models built on distance, which only these leave alone. */
export function sharedUnits(draw: Draw, features: number): Unit[] {
  const { offset, scale } = anyUnit(draw);
  return draw.shuffle(listOf(features, (j) => ({ offset: j === 0 || draw.chance(0.5) ? offset : 0, scale })));
}

export function inUnit(values: readonly number[], { offset, scale }: Unit): number[] {
  return values.map((value) => offset + scale * value);
}

export function inUnits(rows: Matrix, units: readonly Unit[]): number[][] {
  return rows.map((row) => row.map((value, j) => units[j].offset + units[j].scale * value));
}
