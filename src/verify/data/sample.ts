/** The rows and queries to send: the whole file where the exact judge can take it, and otherwise the most that it can. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { admit } from "../../core/admit.js";
import type { OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import type { Fields } from "../../core/shape.js";
import type { PureOperation } from "../../core/target.js";
import { messageOf } from "../usage-error.js";
import type { Dataset } from "./dataset.js";
import type { Recipe } from "./recipe.js";

/** A plain implementation in a slow language answers this many within the default timeout. */
export const DEFAULT_ROWS = 2000;
/** A request of this many numbers is within the protocol's limit on a line. */
export const MOST_SENT_CELLS = 500_000;
export const QUERIES_OF_EACH_KIND = 25;

const FIRST_SIZE = 16;
/** Few rows can leave an answer open that more rows settle, so the search goes at least this far. */
const LEAST_SIZE_TRIED = 256;

export interface Sample {
  /** Positions in the dataset, in the file's order. */
  readonly rows: readonly number[];
  readonly input: Fields;
  /** Why no more rows were taken, if the judge is the reason. */
  readonly obstacle?: string;
}

export interface Sampler {
  readonly mostRows: number;
  take(size: number, recipe: Recipe, settings: Fields): Sample;
}

/** Samples are nested, and begin with a row of each class. */
export function samplerOf({ table, features, classes }: Dataset, seed: number, rowLimit: number): Sampler {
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

/** Why the judge cannot decide this input, found by having it judge the reference. */
function obstacleTo(
  input: Fields,
  spec: OperationSpec,
  reference: PureOperation<Fields, Fields>,
  profile: Profile,
): string | undefined {
  const reading = readInput(spec.contract, input);
  if ("problem" in reading) return reading.problem;
  const admission = admit(spec.contract, input, profile);
  if ("reason" in admission) return `the input ${admission.reason}`;
  try {
    const { verdict } = judge(spec, admission.input, reference.run(admission.input), profile);
    return verdict.status === "undecided" ? verdict.reason : undefined;
  } catch (error) {
    if (error instanceof RangeError) return messageOf(error);
    throw error;
  }
}

/**
 * Doubles the sample until the judge cannot decide it. Working upward keeps the cost within a few
 * times that of the largest sample decided. Where none is decided, gives the largest: a crash or a
 * wrong shape still shows on it.
 */
export function largestSample(
  take: (size: number) => Sample,
  mostRows: number,
  spec: OperationSpec,
  reference: PureOperation<Fields, Fields>,
  profile: Profile,
): Sample {
  let best: Sample | undefined;
  let obstacles: string[] = [];
  for (let size = FIRST_SIZE; ; size *= 2) {
    const sample = take(Math.min(size, mostRows));
    const obstacle = obstacleTo(sample.input, spec, reference, profile);
    obstacles = obstacle === undefined ? [] : [...obstacles, obstacle];
    if (obstacle === undefined) best = sample;
    const isHopeless = obstacles.length > 0 && size >= LEAST_SIZE_TRIED;
    if (isHopeless || size >= mostRows) return best ? { ...best, obstacle: obstacles[0] } : take(mostRows);
  }
}
