/**
 * The ways to make an input simpler, derived from its shape alone: fewer options, shorter axes, smaller integers,
 * plainer labels and more telling numbers. Each step lowers some count or size, so repeating them ends.
 */
import { measure } from "../../core/axes.js";
import type { Label } from "../../core/fields.js";
import { type Fields, type ObjectShape, rewrite, type Shape, valuesOf } from "../../core/shape.js";
import { mapValues, NUMBER_SIMPLIFIERS } from "./telling-numbers.js";

/** One kind of simplification. It yields its candidates boldest first. */
export type Simplifier = (shape: ObjectShape, input: Fields) => Iterable<Fields>;

function* withoutAnOption(shape: ObjectShape, input: Fields): Iterable<Fields> {
  for (const name of shape.optional) {
    const { [name]: dropped, ...rest } = input;
    if (dropped !== undefined) yield rest;
  }
}

/** Removes positions `start` to `end` of an axis from every list, count and index that refers to it. */
export function withoutRange(shape: Shape, input: Fields, axis: string, start: number, end: number): Fields {
  return rewrite(shape, input, (part, value) => {
    if (part.kind === "list") {
      const kept = part.axis === axis ? (value as unknown[]).toSpliced(start, end - start) : (value as unknown[]);
      return kept.filter((item) => item !== undefined);
    }
    if (part.kind !== "integer") return value;
    const integer = value as number;
    if (part.counts === axis || (part.indexes === axis && integer >= end)) return integer - (end - start);
    return part.indexes === axis && integer >= start ? undefined : integer;
  }) as Fields;
}

function* withShorterAxis(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const axes = [...measure(shape, input).axes];
  for (let parts = 2; axes.some(([, { length }]) => length > parts / 2); parts *= 2) {
    for (const [axis, { length }] of axes.filter(([, extent]) => extent.length > parts / 2)) {
      const size = Math.ceil(length / parts);
      for (let end = length; end > 0; end -= size) yield withoutRange(shape, input, axis, Math.max(0, end - size), end);
    }
  }
}

function* withSmallerInteger(shape: ObjectShape, input: Fields): Iterable<Fields> {
  for (const [name, field] of Object.entries(shape.fields)) {
    const value = input[name] as number;
    if ((field.kind !== "integer" && field.kind !== "seed") || !(value > 0)) continue;
    const candidates = field.kind === "seed" ? [0, 1] : [1, Math.floor(value / 2), value - 1];
    for (const smaller of new Set(candidates)) if (smaller < value) yield { ...input, [name]: smaller };
  }
}

function* withPlainLabels(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const classes = [...new Set(valuesOf<Label>(shape, input, "label"))];
  const isIndex = (name: Label): boolean => typeof name === "number" && name >= 0 && name < classes.length;
  if (classes.every(isIndex)) return;
  yield mapValues<Label>(shape, input, "label", (name) => classes.indexOf(name)) as Fields;
}

export const SIMPLIFIERS: readonly Simplifier[] = [
  withoutAnOption,
  withSmallerInteger,
  withShorterAxis,
  withPlainLabels,
  ...NUMBER_SIMPLIFIERS,
];
