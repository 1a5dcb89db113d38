/** Data for trees. Many rows share each value, since a query inside a gap between values shows nothing. */

import type { Label, Matrix } from "../../src/core/fields.js";
import { awkwardRows, gridValue, memberships, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, featureCount, queryCount, rowCount, wideFeatureCount } from "../generators/sizes.js";
import { anyUnit, inUnit, inUnits, mixedUnits } from "../generators/units.js";
import { thousandRowCount } from "../generic/derived.js";

export interface TreeData<Value> {
  readonly x: Matrix;
  readonly y: readonly Value[];
  readonly queries: Matrix;
}

/** What differs between the data for classification and for regression. */
export interface Targets<Value> {
  /** One a row: noise, or a noisy pattern in the rows. */
  of(draw: Draw, x: Matrix): Value[];
  /** One value for each group number. */
  forGroups(draw: Draw, groups: readonly number[]): Value[];
  inRealUnits(draw: Draw, y: readonly Value[]): readonly Value[];
}

/** From 0 to 2: how many of two random thresholds each row is above. */
function steps(draw: Draw, x: Matrix): number[] {
  const cuts = listOf(2, () => ({ feature: draw.integer(0, x[0].length - 1), at: draw.pick(x) }));
  return x.map((row) => cuts.filter(({ feature, at }) => row[feature] > at[feature]).length);
}

export const LABELS: Targets<Label> = {
  of(draw, x) {
    const classes = Math.min(x.length, classCount(draw));
    const noise = draw.pick([0.2, 0.5, 1]);
    const random = memberships(draw, x.length, classes);
    return named(
      draw,
      steps(draw, x).map((step, i) => (draw.chance(noise) ? random[i] : step % classes)),
    );
  },
  forGroups: named,
  inRealUnits: (_, y) => y,
};

export const REALS: Targets<number> = {
  of(draw, x) {
    const height = draw.pick([0, 2, 8]);
    const [size, step] = draw.profile.tier === "edge" ? [draw.pick([1, 2]), 1] : [draw.pick([1, 8]), 1 / 16];
    return steps(draw, x).map((level) => height * level + gridValue(draw, size, step));
  },
  forGroups(draw, groups) {
    const first = gridValue(draw);
    return groups.map((group) => first + group);
  },
  inRealUnits: (draw, y) => inUnit(y, anyUnit(draw)),
};

/** Mostly new combinations of the values that occur: off the training rows, yet seldom inside a gap. */
export function crossedQueries(draw: Draw, x: Matrix, count: number): number[][] {
  return listOf(count, () => (draw.chance(0.3) ? queriesNear(draw, x, 1)[0] : x[0].map((_, j) => draw.pick(x)[j])));
}

export function withTargets<Value>(draw: Draw, targets: Targets<Value>, x: Matrix, queries: number): TreeData<Value> {
  return { x, y: targets.of(draw, x), queries: crossedQueries(draw, x, queries) };
}

/** Each feature takes a few unevenly spaced values. */
export function coarseRows(draw: Draw, rows: number, features: number): number[][] {
  const levels = ordinaryRows(draw, draw.integer(3, 8), features);
  return listOf(rows, () => listOf(features, (j) => draw.pick(levels)[j]));
}

export function ordinaryData<Value>(
  draw: Draw,
  targets: Targets<Value>,
  rows = rowCount(draw, 5),
  features = featureCount(draw),
): TreeData<Value> {
  const x = (draw.chance(0.5) ? coarseRows : ordinaryRows)(draw, rows, features);
  return withTargets(draw, targets, x, queryCount(draw, features) + draw.pick([0, 8]));
}

/** Rows that differ in only one of up to 20 features, which is often the last. Each is also a query. */
export function oneTellingFeature<Value>(draw: Draw, targets: Targets<Value>): TreeData<Value> {
  const features = draw.chance(0.5) ? wideFeatureCount(draw) : featureCount(draw, 7);
  const telling = draw.chance(0.7) ? features - 1 : draw.integer(0, features - 1);
  const [shared, ...others] = ordinaryRows(draw, 7, features);
  const x = others.map((row) => shared.with(telling, row[telling]));
  return { x, y: targets.of(draw, x), queries: x };
}

/** A few rows again and again up to 1,024, so that there are few splits to try, and then others, which are queried. */
export function lateNewcomers<Value>(draw: Draw, targets: Targets<Value>): TreeData<Value> {
  const rows = thousandRowCount(draw);
  const { x, y } = withTargets(draw, targets, ordinaryRows(draw, 24, featureCount(draw, 2)), 0);
  const order = listOf(rows, (i) => (i < 1024 ? draw.integer(0, 7) : draw.integer(8, 23)));
  return { x: order.map((i) => x[i]), y: order.map((i) => y[i]), queries: x };
}

export function awkwardData<Value>(draw: Draw, targets: Targets<Value>, leastRows = 1): TreeData<Value> {
  const x = awkwardRows(draw, draw.integer(leastRows, 10), featureCount(draw, 3));
  return withTargets(draw, targets, x, draw.integer(1, 6));
}

/** Changes the units of the features, or of the targets, or both. */
export function inRealUnits<Value, Data extends TreeData<Value>>(
  draw: Draw,
  targets: Targets<Value>,
  data: Data,
): Data {
  const y = draw.chance(0.6) ? targets.inRealUnits(draw, data.y) : data.y;
  if (y !== data.y && draw.chance(0.6)) return { ...data, y };
  const units = mixedUnits(draw, data.x[0].length);
  return { ...data, x: inUnits(data.x, units), y, queries: inUnits(data.queries, units) };
}

/** Rows 0, 1, 2, … on a line, each of which is also a query. */
export function line<Value>(y: readonly Value[]): TreeData<Value> {
  const x = y.map((_, i) => [i]);
  return { x, y, queries: x };
}

/** At times with a limit on depth, where the target takes one. */
export function perhapsShallow<Data>(draw: Draw, data: Data): Data & { maxDepth?: number } {
  const maxDepth = draw.pick([1, 2, 3, undefined, undefined]);
  return { ...data, ...(maxDepth && draw.profile.accepts.includes("maxDepth") ? { maxDepth } : {}) };
}
