/** Lists of row positions: whether they divide the rows between them, and how long a part may be. */
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { show } from "../../core/show.js";
import { fail, PASS, type Verdict } from "../../core/verdict.js";

export type Positions = readonly number[];

/** With this many rows on both sides, a random part is evenly spaced less than once in 10¹⁶. */
const LEAST_ROWS_TO_SEE_ORDER = 32;

/** The integers from `least` to `most`. */
export function span(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, i) => least + i);
}

/** Sorting by independent random keys makes every order equally likely. */
export function randomOrder(rows: number, seed = 0): number[] {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const keys = span(1, rows).map(() => uniformFloat64(generator));
  return span(0, rows - 1).sort((a, b) => keys[a] - keys[b]);
}

/** How often each row occurs in the parts. */
export function occurrences(rows: number, parts: readonly Positions[]): Uint32Array {
  const counts = new Uint32Array(rows);
  for (const part of parts) for (const row of part) counts[row]++;
  return counts;
}

/** Every row is in the parts exactly once. `where` names them in a failure. */
export function judgePartition(field: string, where: string, rows: number, parts: readonly Positions[]): Verdict {
  const counts = occurrences(rows, parts);
  const row = counts.findIndex((count) => count !== 1);
  if (row < 0) return PASS;
  const fault = counts[row] === 0 ? "is missing" : `occurs ${counts[row]} times`;
  return fail(field, `expected each row once in ${where}, got ${show(parts)}, where row ${row} ${fault}`);
}

/** No large part is a run of rows, or every n-th row, as it would be without a shuffle. */
export function judgeShuffled(field: string, rows: number, parts: readonly Positions[]): Verdict {
  for (const part of parts) {
    if (Math.min(part.length, rows - part.length) < LEAST_ROWS_TO_SEE_ORDER) continue;
    const sorted = Uint32Array.from(part).sort();
    if (sorted.every((row, i) => row === sorted[0] + i * (sorted[1] - sorted[0]))) {
      return fail(field, `expected shuffled rows, since there is a seed, got the part ${show([...sorted], 60)}`);
    }
  }
  return PASS;
}

/** The quota rows · part / whole, rounded down or up. Found through a share in doubles, it may fall beside a whole number. */
export function roundingsOf(rows: number, part: number, whole = 100): number[] {
  const quotas = [(rows * part) / whole, rows * (part / whole)];
  return span(Math.floor(Math.min(...quotas)), Math.ceil(Math.max(...quotas)));
}
