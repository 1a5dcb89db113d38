/**
 * The ways to make an input simpler, derived from its shape alone: fewer options, shorter axes, smaller integers,
 * plainer labels and rounder numbers. Each step lowers some count or size, so repeating them ends.
 */
import { measure } from "../../core/axes.js";
import type { Label } from "../../core/fields.js";
import { type Fields, type ObjectShape, rewrite, type Shape, valuesOf } from "../../core/shape.js";

/** One kind of simplification. It yields its candidates boldest first. */
export type Simplifier = (shape: ObjectShape, input: Fields) => Iterable<Fields>;

/** Numbers are rounded one at a time only in inputs small enough to read. */
const MOST_VALUES_TO_ROUND = 64;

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

function mapValues<Value>(
  shape: Shape,
  value: unknown,
  kind: Shape["kind"],
  change: (value: Value, i: number) => Value,
): unknown {
  let position = 0;
  return rewrite(shape, value, (part, one) => (part.kind === kind ? change(one as Value, position++) : one));
}

function* withPlainLabels(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const classes = [...new Set(valuesOf<Label>(shape, input, "label"))];
  const isIndex = (name: Label): boolean => typeof name === "number" && name >= 0 && name < classes.length;
  if (classes.every(isIndex)) return;
  yield mapValues<Label>(shape, input, "label", (name) => classes.indexOf(name)) as Fields;
}

/** Lower for numbers that read more easily: first by the length of the text, then by size. */
function awkwardness(value: number): number {
  const significant = Math.abs(value)
    .toExponential()
    .replace(/e.*|\./g, "").length;
  return String(value).length + significant + Math.atan(Math.abs(value)) / 2;
}

function toOneDigit(value: number): number {
  return Number(value.toPrecision(1));
}

function* withRounderField(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const total = (values: number[]): number => values.reduce((sum, value) => sum + awkwardness(value), 0);
  const reals = valuesOf<number>(shape, input, "real");
  const doubled = [8, 4, 2].map((factor) => (value: number) => value * factor);
  for (const change of [Math.round, ...doubled]) {
    if (total(reals.map(change)) < total(reals)) yield mapValues(shape, input, "real", change) as Fields;
  }
  for (const [name, field] of Object.entries(shape.fields)) {
    const values = valuesOf<number>(field, input[name], "real");
    if (values.length < 2) continue;
    const least = values.reduce((a, b) => Math.min(a, b));
    const ranks = new Map([...new Set(values)].sort((a, b) => a - b).map((value, rank) => [value, rank]));
    const changes = [
      () => 0,
      (value: number) => ranks.get(value) ?? 0,
      (value: number) => value - least,
      Math.round,
      toOneDigit,
    ];
    for (const change of changes) {
      if (total(values.map(change)) < total(values))
        yield { ...input, [name]: mapValues(field, input[name], "real", change) };
    }
  }
}

function* withRounderNumber(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const reals = valuesOf<number>(shape, input, "real");
  if (reals.length > MOST_VALUES_TO_ROUND) return;
  const changes = [() => 0, () => 1, Math.round, toOneDigit, Math.abs, (value: number) => Math.trunc(value / 2)];
  for (const change of changes) {
    for (const [position, value] of reals.entries()) {
      const rounder = change(value) + 0;
      if (awkwardness(rounder) >= awkwardness(value)) continue;
      yield mapValues<number>(shape, input, "real", (old, i) => (i === position ? rounder : old)) as Fields;
    }
  }
}

export const SIMPLIFIERS: readonly Simplifier[] = [
  withoutAnOption,
  withSmallerInteger,
  withShorterAxis,
  withPlainLabels,
  withRounderField,
  withRounderNumber,
];
