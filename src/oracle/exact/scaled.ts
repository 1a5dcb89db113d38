/** Many exact values as integers over one denominator. Sums and products of these need no gcd, so they are fast. */
import { type Exact, lcm, lowestBit, powerOfTwo, Rational } from "./rational.js";

export interface Scaled<Integers> {
  readonly integers: Integers;
  /** Each value is its integer divided by this. */
  readonly scale: bigint;
}

/** How many binary places the doubles need between them. */
export function binaryPlaces(values: readonly number[]): number {
  let places = 0;
  for (const value of values) if (!Number.isInteger(value)) places = Math.max(places, -lowestBit(value));
  return places;
}

export function scaledList(values: readonly Exact[]): Scaled<bigint[]> {
  if (values.every((value) => typeof value === "number")) {
    const places = binaryPlaces(values);
    const factor = powerOfTwo(places);
    if (values.every((value) => Number.isFinite(value * factor))) {
      return { integers: values.map((value) => BigInt(value * factor)), scale: 1n << BigInt(places) };
    }
  }
  const fractions = values.map(Rational.of);
  const scale = fractions.reduce((common, { denominator }) => lcm(common, denominator), 1n);
  return { integers: fractions.map((fraction) => fraction.scaledTo(scale)), scale };
}

/** One scale for a whole table, as distances need. */
export function scaledTable(rows: readonly (readonly Exact[])[]): Scaled<bigint[][]> {
  const values: Exact[] = [];
  for (const row of rows) for (const value of row) values.push(value);
  const { integers, scale } = scaledList(values);
  let end = 0;
  return {
    integers: rows.map((row) => {
      end += row.length;
      return integers.slice(end - row.length, end);
    }),
    scale,
  };
}

export function integerDot(a: readonly bigint[], b: readonly bigint[]): bigint {
  let total = 0n;
  for (let j = 0; j < a.length; j++) total += a[j] * b[j];
  return total;
}

export function integerSquaredDistance(a: readonly bigint[], b: readonly bigint[]): bigint {
  let total = 0n;
  for (let j = 0; j < a.length; j++) {
    const difference = a[j] - b[j];
    total += difference * difference;
  }
  return total;
}
