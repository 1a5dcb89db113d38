/** The random choices that generators are written in, over fast-check's seeded source. */
import { Random } from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Profile } from "../../src/core/declaration.js";

export interface Draw {
  /** What the target has declared. Generators keep to its limits and its precision. */
  readonly profile: Profile;
  /** Both ends included. */
  integer(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<const Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  /** A seed for the target. 0 comes up often, since it is the seed that gets mistaken for none. */
  seed(): number;
}

export function listOf<Item>(length: number, make: (position: number) => Item): Item[] {
  const items: Item[] = [];
  for (let position = 0; position < length; position++) items.push(make(position));
  return items;
}

/** The jump parts neighbouring seeds, whose first numbers would be alike. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return new Random(generator);
}

export function drawFrom(random: Random, profile: Profile): Draw {
  const integer = (least: number, most: number): number => random.nextInt(least, most) + 0;
  const chance = (probability: number): boolean => integer(0, 65535) < probability * 65536;
  return {
    profile,
    integer,
    chance,
    pick: (items) => items[integer(0, items.length - 1)],
    shuffle<Item>(items: readonly Item[]): Item[] {
      const order = [...items];
      for (let i = order.length - 1; i > 0; i--) {
        const j = integer(0, i);
        [order[i], order[j]] = [order[j], order[i]];
      }
      return order;
    },
    seed: () => (chance(0.15) ? 0 : integer(1, 2 ** 31 - 1)),
  };
}
