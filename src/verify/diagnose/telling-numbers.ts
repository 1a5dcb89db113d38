/**
 * Makes an input's numbers easy to follow. The simplest are not the most telling: 0 hides a sum's term, 1 a factor, and
 * equal values hide which one was used. So small distinct whole numbers are best, with the queries among the data.
 */
import { type Fields, type ObjectShape, rewrite, type Shape, valuesOf } from "../../core/shape.js";

/** Numbers are changed one at a time only in inputs small enough to read. */
const MOST_VALUES_TO_CHANGE = 64;
const TELLING = [2, 3, 7, 5, 4, 9, 6, 8];
/** Uneven steps, so that no value is midway between its neighbours. */
const IN_ORDER = [2, 3, 5, 8, 9];

export function mapValues<Value>(
  shape: Shape,
  value: unknown,
  kind: Shape["kind"],
  change: (value: Value, i: number) => Value,
): unknown {
  let position = 0;
  return rewrite(shape, value, (part, one) => (part.kind === kind ? change(one as Value, position++) : one));
}

/** By the length of its text, then by its size. */
function awkwardness(value: number): number {
  const size = Math.abs(value);
  const significant = size.toExponential().replace(/e.*|\./g, "").length;
  return String(value).length + significant + Math.atan(size) / 2 + (size === 0 || size === 1 ? 1.5 : 0);
}

/** How far the queries lie outside the training rows, feature by feature. */
function remoteness({ x, queries }: Fields): number {
  if (!Array.isArray(x) || !Array.isArray(queries)) return 0;
  const [rows, asked] = [x, queries].map((list) => list.map((row): number[] => [row].flat()));
  const beyond = rows[0].flatMap((_, j) => {
    const [least, most] = [Math.min, Math.max].map((end) => rows.reduce((so, row) => end(so, row[j]), rows[0][j]));
    return asked.map((query) => Math.max(0, least - query[j], query[j] - most) / (most - least || 1));
  });
  return beyond.reduce((total, spreads) => total + (spreads > 0 ? 1 + Math.log2(1 + spreads) : 0), 0);
}

/** Lower for an input that reads better. */
function costOf(shape: ObjectShape, input: Fields): number {
  const reals = valuesOf<number>(shape, input, "real");
  const repeats = reals.length - new Set(reals).size;
  return reals.reduce((total, value) => total + awkwardness(value), 0) + 1.2 * repeats + remoteness(input);
}

function toOneDigit(value: number): number {
  return Number(value.toPrecision(1));
}

/** Changes that keep the order of some values, or keep them near where they were. */
function changesOf(values: readonly number[]): ((value: number) => number)[] {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const ranks = new Map(distinct.map((value, rank) => [value, rank]));
  const rankOf = (value: number): number => ranks.get(value) ?? 0;
  return [
    (value) => (distinct.length <= IN_ORDER.length ? IN_ORDER[rankOf(value)] : rankOf(value) + 2),
    (value) => value - distinct[0] + 2,
    Math.round,
    toOneDigit,
    ...[8, 4, 2].map((factor) => (value: number) => value * factor),
  ];
}

function* withFieldsChanged(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const names = Object.keys(input).filter((name) => valuesOf(shape.fields[name], input[name], "real").length > 0);
  const points = names.filter((name) => POINTS.includes(name));
  for (const group of [names, points, ...names.map((name) => [name])]) {
    const part = Object.fromEntries(group.map((name) => [name, input[name]]));
    for (const change of changesOf(valuesOf(shape, part, "real"))) {
      yield { ...input, ...(mapValues<number>(shape, part, "real", (value) => change(value) + 0) as Fields) };
    }
  }
}

function* withANumberChanged(shape: ObjectShape, input: Fields): Iterable<Fields> {
  const reals = valuesOf<number>(shape, input, "real");
  if (reals.length > MOST_VALUES_TO_CHANGE) return;
  const unused = [...TELLING.filter((value) => !reals.includes(value)), ...TELLING].slice(0, 3);
  const changes = [
    ...unused.map((other) => () => other),
    (value: number) => Math.sign(value) * unused[0],
    ...[Math.round, toOneDigit, Math.abs, (value: number) => Math.trunc(value / 2)],
    ...[0.5, 1, 0].map((other) => () => other),
  ];
  for (const change of changes) {
    for (const [position, value] of reals.entries()) {
      yield mapValues<number>(shape, input, "real", (old, i) => (i === position ? change(value) + 0 : old)) as Fields;
    }
  }
}

/** The fields whose rows lie in one space, and must move together. */
export const POINTS = ["x", "queries", "centers"];

export const NUMBER_SIMPLIFIERS = [withFieldsChanged, withANumberChanged].map(
  (candidates) =>
    function* (shape: ObjectShape, input: Fields): Iterable<Fields> {
      const cost = costOf(shape, input);
      for (const candidate of candidates(shape, input)) if (costOf(shape, candidate) < cost - 1e-9) yield candidate;
    },
);
