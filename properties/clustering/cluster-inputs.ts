/** Rows, a k and a start for k-means. */

import type { KMeansInput } from "../../src/contract/clustering/kmeans.js";
import type { Matrix, Vector } from "../../src/core/fields.js";
import { awkwardRows, blobRows, gridValue, memberships, ordinaryRows } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { classCount, featureCount, rowCount } from "../generators/sizes.js";
import { seeded } from "../generic/seeds.js";

export const BLOB_SPACING = 256;

export function distinctRows(x: Matrix): Matrix {
  return [...new Map(x.map((row) => [String(row), row])).values()];
}

export function clusterable(draw: Draw, rows = rowCount(draw, 4), features = featureCount(draw)): KMeansInput {
  const k = Math.min(classCount(draw), rows >> 1);
  const x = draw.chance(0.5)
    ? blobRows(draw, memberships(draw, rows, k), features)
    : ordinaryRows(draw, rows, features);
  return { x, k: Math.min(k, distinctRows(x).length) };
}

export function withStart(draw: Draw, { x, k }: KMeansInput): KMeansInput {
  const rows = draw.shuffle(distinctRows(x)).slice(0, k);
  const nudge = draw.pick([0, 1 / 4]);
  return { x, k, centers: rows.map((row) => row.map((value) => value + nudge * gridValue(draw, 1, 1 / 16))) };
}

/** From given centres where the target takes them. */
export function started(draw: Draw, input: KMeansInput): KMeansInput {
  return draw.profile.accepts.includes("centers") ? withStart(draw, input) : seeded(draw, input);
}

export function awkward(draw: Draw): KMeansInput {
  const x = awkwardRows(draw, draw.integer(1, 10), featureCount(draw, 3));
  return { x, k: draw.integer(1, Math.min(x.length, 4)) };
}

/** Blobs of equal size, strung along the first axis, each a hundred times smaller than the gaps. */
export function separated(draw: Draw, blobs: number): Matrix {
  const [size, features] = [draw.integer(3, 6), featureCount(draw, 3)];
  const rowOf = (blob: number): number[] =>
    listOf(features, (j) => (j === 0 ? blob * BLOB_SPACING : 0) + gridValue(draw, 1, 1 / 64));
  return draw.shuffle(listOf(blobs * size, (i) => rowOf(i % blobs)));
}

/** Nearly even steps along a line, on which the clusters' borders creep for dozens of rounds, but not for 100. */
export function creeping(draw: Draw): KMeansInput {
  return { x: listOf(draw.integer(350, 370), (i) => [(i + gridValue(draw, 1 / 4, 1 / 256)) / 16]), k: 8 };
}

/** The slowest start on a line. */
export function fromOneEnd({ x, k }: KMeansInput): KMeansInput {
  return { x, k, centers: x.slice(0, k) };
}

/** Two centres with a row on each, and a third row that is a hair nearer to one. It stays where it is first put. */
export function nearlyMidway(draw: Draw): KMeansInput {
  const centers = ordinaryRows(draw, 2, featureCount(draw, 3));
  const hair = 1 / draw.pick(draw.profile.precision === "float32" ? [256] : [256, 1_048_576, 268_435_456, 268_435_456]);
  const along = 1 / 2 + draw.pick([-hair, hair]);
  const between = centers[0].map((value, j) => value + along * (centers[1][j] - value));
  return { x: draw.shuffle([...centers, between]), k: 2, centers };
}

/** Adds a cluster of two rows, `reach` apart and as far off, whose SSE dwarfs what any round gains. */
export function withWideCluster({ x, k, centers = [] }: KMeansInput, reach: number): KMeansInput {
  const at = (distance: number): Vector => x[0].map((_, j) => (j === 0 ? distance : 0));
  return { x: [...x, at(reach), at(2 * reach)], k: k + 1, centers: [...centers, at(1.5 * reach)] };
}
