/** The vector arithmetic that the formulas are written in. */
import type { Matrix, Vector } from "../../core/fields.js";

export function indices(count: number): number[] {
  const result: number[] = [];
  for (let i = 0; i < count; i++) result.push(i);
  return result;
}

export function zeros(count: number): number[] {
  const result: number[] = [];
  for (let i = 0; i < count; i++) result.push(0);
  return result;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Sums the differences from the first value, so a large common offset costs no digits and a constant is exact. */
export function mean(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 1; i < values.length; i++) total += values[i] - values[0];
  return values[0] + total / values.length;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) total += a[j] * b[j];
  return total;
}

/** ‖a − b‖², from the differences: the expansion a·a − 2a·b + b·b cancels on large coordinates. */
export function squaredDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) {
    const difference = a[j] - b[j];
    total += difference * difference;
  }
  return total;
}

export function add(a: Vector, b: Vector): number[] {
  return a.map((value, j) => value + b[j]);
}

export function subtract(a: Vector, b: Vector): number[] {
  return a.map((value, j) => value - b[j]);
}

/** target ← target + factor · source, in place. The source may be the shorter. */
export function addMultiple(target: number[], factor: number, source: Vector): void {
  for (let j = 0; j < source.length; j++) target[j] += factor * source[j];
}

/** The largest absolute value. */
export function largestSize(values: Vector): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** The middle value in ascending order, or the lower of the middle two. */
export function lowerMedian(values: Vector): number {
  return new Float64Array(values).sort()[(values.length - 1) >> 1];
}

export function column(rows: Matrix, j: number): number[] {
  return rows.map((row) => row[j]);
}

export function transpose(rows: Matrix): number[][] {
  return rows[0].map((_, j) => column(rows, j));
}

/** The mean of each column, summed as `mean` does. */
export function meanRow(rows: Matrix): number[] {
  const [first] = rows;
  const totals = new Float64Array(first.length);
  for (const row of rows) for (let j = 0; j < totals.length; j++) totals[j] += row[j] - first[j];
  return first.map((value, j) => value + totals[j] / rows.length);
}

/** The first position of the least value. */
export function argMin(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] < values[best]) best = i;
  return best;
}

/** The first position of the greatest value. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}
