import { type Draw, listOf } from "../../properties/generators/draw.js";

/** A number from −1 to 1 that uses all 53 bits, as measured data do and the properties' grid values do not. */
export function noise(draw: Draw): number {
  return draw.integer(-1_000_000_000, 1_000_000_000) / 1_000_000_007;
}

export function noisyRows(draw: Draw, rows: number, features: number): number[][] {
  return listOf(rows, () => listOf(features, () => noise(draw)));
}
