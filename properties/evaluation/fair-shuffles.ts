/** Tests that seeded splits are uniformly random. spec/splits.md gives the bound on false alarms. */
import type { Ask } from "../../src/core/check.js";
import { roughly, show } from "../../src/core/show.js";
import { fail, PASS, type Verdict } from "../../src/core/verdict.js";
import type { Positions } from "../../src/oracle/evaluation/row-sets.js";
import { randomSource } from "../../src/reference/math/random.js";
import { listOf } from "../generators/draw.js";

const FALSE_ALARM = 1e-11;
const LARGEST_SEED = 2 ** 31 - 1;
/** The order of the folds is free, and may go by their first or last rows, so those are not counted. */
const ROWS_AT_EACH_END = 32;
const BLOCKS = 4;

interface Seeded {
  readonly seed?: number;
}

/** In one answer, something happened in `hits` of `draws` draws, each of which had that `chance` in a fair shuffle. */
export interface Observation {
  readonly hits: number;
  readonly draws: number;
  readonly chance: number;
}

/** The same events, in the same order, for every answer. */
export interface Events<Input, Output> {
  observe(input: Input, output: Output): Observation[];
  /** Completes "over 100 seeds, ...". */
  describe(event: number, input: Input): string;
}

/** The Kullback-Leibler divergence of one coin from another. */
function divergence(share: number, chance: number): number {
  const term = (p: number, q: number): number => (p === 0 ? 0 : p * Math.log(p / q));
  return term(share, chance) + term(1 - share, 1 - chance);
}

/** Asks with unrelated seeds, and fails if some event is more or less common than Hoeffding's bound allows. */
export function isFairIn<Input extends Seeded, Output>(
  field: keyof Output & string,
  seeds: number,
  events: Events<Input, Output>,
) {
  return async (input: Input, output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    const random = randomSource(input.seed ?? 0);
    const answers = [events.observe(input, output)];
    while (answers.length < seeds)
      answers.push(events.observe(input, await ask({ ...input, seed: random.below(LARGEST_SEED) })));
    const mostSurprise = Math.log((2 * answers[0].length) / FALSE_ALARM);
    for (const event of answers[0].keys()) {
      const total = (part: (one: Observation) => number): number =>
        answers.reduce((sum, one) => sum + part(one[event]), 0);
      const [hits, draws, expected] = [
        total((one) => one.hits),
        total((one) => one.draws),
        total((one) => one.draws * one.chance),
      ];
      if (draws === 0 || draws * divergence(hits / draws, expected / draws) <= mostSurprise) continue;
      const shares = `${hits} times in ${draws}, where a fair shuffle gives about ${Math.round(expected)}`;
      const odds = `a gap so wide has a chance below ${roughly(FALSE_ALARM)}`;
      return fail(field, `over ${seeds} seeds, ${events.describe(event, input)} ${shares}; ${odds}`);
    }
    return PASS;
  };
}

/** Whether each two rows are in the same part. This does not depend on the order of the parts. */
export function rowPairs<Input extends { readonly rows: number }, Output>(
  partsOf: (output: Output) => readonly Positions[],
): Events<Input, Output> {
  const pairsOf = (rows: number): number[][] => listOf(rows, (b) => listOf(b, (a) => [a, b])).flat();
  return {
    observe({ rows }, output) {
      const parts = partsOf(output);
      const partOf = listOf(rows, (row) => parts.findIndex((part) => part.includes(row)));
      const chance = parts.reduce((sum, { length }) => sum + length * (length - 1), 0) / (rows * (rows - 1));
      return pairsOf(rows).map(([a, b]) => ({ hits: Number(partOf[a] === partOf[b]), draws: 1, chance }));
    },
    describe: (event, { rows }) => `rows ${pairsOf(rows)[event].join(" and ")} were in the same part`,
  };
}

/** How many rows each part takes from each stretch of the data. Many rows a request make this the keenest test. */
export function rowBlocks<Input extends { readonly rows: number }, Output>(
  partsOf: (output: Output) => readonly Positions[],
): Events<Input, Output> {
  const blockSize = (rows: number): number => Math.floor((rows - 2 * ROWS_AT_EACH_END) / BLOCKS);
  return {
    observe({ rows }, output) {
      const draws = blockSize(rows);
      return partsOf(output).flatMap((part) => {
        const counts = listOf(BLOCKS, () => 0);
        for (const row of part) {
          const block = Math.floor((row - ROWS_AT_EACH_END) / draws);
          if (block >= 0 && block < BLOCKS) counts[block]++;
        }
        const chance = counts.reduce((a, b) => a + b) / (BLOCKS * draws);
        return counts.map((hits) => ({ hits, draws, chance }));
      });
    },
    describe(event, { rows }) {
      const first = ROWS_AT_EACH_END + (event % BLOCKS) * blockSize(rows);
      return `a row from ${first} to ${first + blockSize(rows) - 1} was in part ${Math.floor(event / BLOCKS)}`;
    },
  };
}

/**
 * Asks with seeds that careless code confuses: the usual defaults, and seeds that differ in one bit. 0 is left out,
 * since a generator that would stick there puts another seed in its place.
 */
export function tellsSeedsApart<Input extends Seeded, Output>(
  field: keyof Output & string,
  partsOf: (output: Output) => readonly Positions[],
) {
  return async (input: Input, _output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    const base = input.seed ?? 0;
    const seeds = new Set([1, 2, 42, 123, 1234, 12_345, base, ...listOf(31, (bit) => base ^ (1 << bit))]);
    seeds.delete(0);
    const seen = new Map<string, number>();
    for (const seed of seeds) {
      const parts = partsOf(await ask({ ...input, seed })).map((part) => part.toSorted((a, b) => a - b));
      const key = JSON.stringify(parts.toSorted((a, b) => a[0] - b[0]));
      if (seen.has(key))
        return fail(field, `seeds ${seen.get(key)} and ${seed} both chose the rows ${show(parts, 120)}`);
      seen.set(key, seed);
    }
    return PASS;
  };
}
