/** The rows and queries to send: the whole file where the exact judge can take it, and otherwise the most that it can. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { OperationSpec } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import type { Fields } from "../../core/shape.js";
import type { Dataset } from "./dataset.js";
import type { Recipe } from "./recipe.js";
import { answeredBy, type Reference } from "./rehearsal.js";

/** A plain implementation in a slow language answers this many within the default timeout. */
export const DEFAULT_ROWS = 2000;
/** A request of this many numbers is within the protocol's limit on a line. */
export const MOST_SENT_CELLS = 500_000;
export const QUERIES_OF_EACH_KIND = 25;

const FIRST_SIZE = 16;
const OUTLYING_ROWS = 6;

export interface Sample {
  /** Positions in the dataset, in the file's order. */
  readonly rows: readonly number[];
  readonly input: Fields;
  /** Why no more rows were taken, if the judge's limit on work is the reason. */
  readonly obstacle?: string;
}

export interface Sampler {
  readonly mostRows: number;
  take(size: number, recipe: Recipe, settings: Fields): Sample;
}

/** The rows that lie farthest out in some column, which are the ones that an implementation is likeliest to get wrong. */
function outlyingRows(columns: readonly ArrayLike<number>[]): number[] {
  const extremes = columns.flatMap((column) => {
    const sorted = Float64Array.from(column).sort();
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => sorted[Math.floor(share * sorted.length)]);
    const ends = [sorted[0], sorted[sorted.length - 1]];
    return ends.map((end) => ({ column, end, distance: Math.abs(end - middle) / (high - low || 1) }));
  });
  const farthest = extremes.sort((a, b) => b.distance - a.distance).slice(0, OUTLYING_ROWS);
  return farthest.map(({ column, end }) => Array.from(column).indexOf(end));
}

/** Samples are nested, and begin with a row of each class and the outlying rows. */
export function samplerOf({ table, features, target, classes }: Dataset, seed: number, rowLimit: number): Sampler {
  const count = table.rowNumbers.length;
  const random = (): ((below: number) => number) => {
    const generator = xoroshiro128plus(seed);
    generator.jump();
    return (below) => uniformInt(generator, 0, below - 1);
  };
  const order = Uint32Array.from(table.rowNumbers.keys());
  const next = random();
  const swap = (i: number, j: number): void => {
    [order[i], order[j]] = [order[j], order[i]];
  };
  for (let i = count - 1; i > 0; i--) swap(i, next(i + 1));
  const seen = new Set<unknown>();
  for (let i = 0; classes && seen.size < classes.names.length; i++) {
    const name = classes.labels[order[i]];
    if (!seen.has(name)) swap(i, seen.add(name).size - 1);
  }
  let taken = seen.size;
  for (const row of outlyingRows(
    [...features, target].flatMap((column) => (column?.numbers ? [column.numbers] : [])),
  )) {
    if (order.indexOf(row) >= taken) swap(order.indexOf(row), taken++);
  }
  return {
    mostRows: Math.min(count, rowLimit, Math.floor(MOST_SENT_CELLS / (features.length + 1))),
    take(size, recipe, settings) {
      const rows = Array.from(order.subarray(0, size).toSorted());
      const pick = random();
      const own = Array.from(order.subarray(0, Math.min(size, QUERIES_OF_EACH_KIND)), (row) => features.map(() => row));
      // A tree or a nearest neighbour is right on its own rows whatever its faults, so it is asked off them too.
      const mixed = own.map(() => features.map(() => rows[pick(size)]));
      return { rows, input: { ...recipe.fields(rows, [...own, ...mixed]), ...settings } };
    },
  };
}

/** Why the input is too large for the judge, if it is, found by having it judge the reference. */
function excessOf(input: Fields, spec: OperationSpec, reference: Reference, profile: Profile): string | undefined {
  const answered = answeredBy(reference, spec, input, profile);
  const verdict = answered && judge(spec, answered.input, answered.output, profile).verdict;
  return verdict?.status === "undecided" && verdict.isTooLarge ? verdict.reason : undefined;
}

/**
 * Doubles the sample until it is too large for the judge. Working upward keeps the cost within a few times that of the
 * last sample. Only size is a reason to stop: a table that is hard for the judge is never swapped for an easier one.
 * Where even the first is too large, gives all the rows, since a crash or a wrong shape still shows on them.
 */
export function largestSample(
  take: (size: number) => Sample,
  mostRows: number,
  spec: OperationSpec,
  reference: Reference,
  profile: Profile,
): Sample {
  let last: Sample | undefined;
  for (let size = FIRST_SIZE; last?.rows.length !== mostRows; size *= 2) {
    const sample = take(Math.min(size, mostRows));
    const obstacle = excessOf(sample.input, spec, reference, profile);
    if (obstacle !== undefined) return last ? { ...last, obstacle } : take(mostRows);
    last = sample;
  }
  return last;
}
