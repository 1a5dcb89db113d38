/** Seeded randomness. A source lives inside one call, so the function that makes it stays pure. */
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { checkInteger } from "./arguments.js";
import { indices } from "./vectors.js";

export interface RandomSource {
  /** An integer from 0 to `count` − 1. */
  below(count: number): number;
  /** A number in [0, 1). */
  fraction(): number;
}

export function randomSource(seed: number): RandomSource {
  checkInteger("seed", seed, 0, 2 ** 31 - 1);
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start in neighbouring states. A jump makes their streams unrelated.
  generator.jump();
  return { below: (count) => uniformInt(generator, 0, count - 1), fraction: () => uniformFloat64(generator) };
}

/** A uniformly random order of 0 to `count` − 1, by Fisher and Yates's method. */
export function permutation(count: number, random: RandomSource): number[] {
  const order = indices(count);
  for (let i = count - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}
