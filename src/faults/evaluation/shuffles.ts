/** Right and wrong ways to put row positions in a random order. */
import { permutation, type RandomSource, randomSource } from "../../reference/math/random.js";
import { indices } from "../../reference/math/vectors.js";

export type Shuffle = (rows: number, seed?: number) => number[];

export const fairShuffle: Shuffle = (rows, seed = 0) => permutation(rows, randomSource(seed));

/** The reference's shuffle, with each position's partner in a swap chosen otherwise. */
function withPartner(choose: (random: RandomSource, candidates: number, rows: number) => number): Shuffle {
  return (rows, seed = 0) => {
    const random = randomSource(seed);
    return permutation(rows, { ...random, below: (candidates) => choose(random, candidates, rows) });
  };
}

/** A shuffle on a linear congruential generator. `reduce` turns its 32 bits into an integer below `count`. */
export function congruentialShuffle(reduce: (state: number, count: number) => number): Shuffle {
  return (rows, seed = 0) => {
    let state = seed;
    function next(): number {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      return state;
    }
    return permutation(rows, { below: (count) => reduce(next(), count), fraction: () => next() / 2 ** 32 });
  };
}

export const WRONG_SHUFFLES: readonly { name: string; mistake: string; cure: string; shuffle: Shuffle }[] = [
  {
    name: "never-shuffles",
    mistake: "the rows are not shuffled, although there is a seed",
    cure: "Shuffle the positions before cutting them.",
    shuffle: indices,
  },
  {
    name: "ignores-seed",
    mistake: "the seed is ignored",
    cure: "Pass the seed to the generator.",
    shuffle: (rows) => fairShuffle(rows, 7),
  },
  {
    name: "zero-seed-is-none",
    mistake: "a seed of 0 is taken for no seed, so the rows stay in order",
    cure: "Test whether the seed is absent, not whether it is falsy.",
    shuffle: (rows, seed) => (seed ? fairShuffle(rows, seed) : indices(rows)),
  },
  {
    name: "sattolo",
    mistake: "the shuffle never swaps a position with itself, as in Sattolo's algorithm",
    cure: "Draw the partner of position i from 0 to i, both included.",
    shuffle: withPartner((random, candidates) => random.below(candidates - 1)),
  },
  {
    name: "swaps-with-any",
    mistake: "the shuffle swaps each position with any other, which favours some orders",
    cure: "Draw the partner of position i from 0 to i, both included.",
    shuffle: withPartner((random, _, rows) => random.below(rows)),
  },
  {
    name: "random-comparator",
    mistake: "the shuffle sorts with a comparator that answers at random",
    cure: "Use Fisher and Yates's shuffle, or sort by random keys.",
    shuffle(rows, seed = 0) {
      const random = randomSource(seed);
      return indices(rows).sort(() => random.fraction() - 0.5);
    },
  },
  {
    name: "low-bits",
    mistake: "the shuffle takes a linear congruential generator's state modulo the count, and its low bits cycle",
    cure: "Scale the state by count / 2³², which uses its high bits, or take a better generator.",
    shuffle: congruentialShuffle((state, count) => state % count),
  },
  {
    name: "rotation",
    mistake: "the rows are only rotated, so neighbours stay together",
    cure: "Use Fisher and Yates's shuffle.",
    shuffle: (rows, seed = 0) => indices(rows).map((i) => (i + seed) % rows),
  },
  {
    name: "short-seed",
    mistake: "only the low 16 bits of the seed are used",
    cure: "Seed the generator with all 31 bits.",
    shuffle: (rows, seed = 0) => fairShuffle(rows, seed & 0xffff),
  },
];
