/** `mlspec/generators`: the properties' dataset generators, for tests of your own. An entry point. */
import { Arbitrary, hash, type Random, Value } from "fast-check";
import { type Declaration, profileOf, type Tier } from "../../src/core/declaration.js";
import { type Draw, drawFrom, seededRandom } from "./draw.js";

export * from "./datasets.js";
export { type Draw, listOf } from "./draw.js";
export * from "./labels.js";
export * from "./sizes.js";
export * from "./units.js";

/** The generators keep to the limits, labels and precision that are declared here. */
export interface DrawOptions extends Declaration {
  readonly tier?: Tier;
}

/** The source of choices that every generator takes first. The same seed makes the same choices. */
export function seededDraw(seed: number, options: DrawOptions = {}): Draw {
  return drawFrom(seededRandom(hash(`${seed}`)), profileOf({}, options, options.tier));
}

class Drawn<Item> extends Arbitrary<Item> {
  constructor(private readonly make: (random: Random) => Item) {
    super();
  }

  generate(random: Random): Value<Item> {
    return new Value(this.make(random), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Item {
    return false;
  }

  shrink(): IteratorObject<Value<Item>> {
    return [].values();
  }
}

/** A generator as a fast-check arbitrary. Its values do not shrink. */
export function arbitraryOf<Item>(generate: (draw: Draw) => Item, options: DrawOptions = {}): Arbitrary<Item> {
  return new Drawn((random) => generate(drawFrom(random, profileOf({}, options, options.tier))));
}
