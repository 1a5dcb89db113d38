/** A property as a topic states it, and as the runner and fast-check take it. */
import { Arbitrary, hash, type Random, Stream, Value } from "fast-check";
import { type Check, claimOf } from "../../src/contract/support/check.js";
import type { Contract, InputOf, OutputOf } from "../../src/contract/support/contract.js";
import type { Fields } from "../../src/contract/support/shape.js";
import { simplifications } from "../../src/contract/support/simplify.js";
import type { Setting } from "../../src/contract/support/target.js";
import { type Draw, drawFrom, seededRandom } from "./draw.js";

export interface Property<Input = Fields, Output = Fields>
  extends Pick<Check<Input, Output>, "id" | "tier" | "about" | "assume" | "relate">,
    Partial<Pick<Check<Input, Output>, "needs" | "shrinks">> {
  /** The part of `--runs` that this property takes, for inputs that are large or slow. The default is 1. */
  readonly share?: number;
  /** Draws one valid input. One that breaks `assume` is drawn again. */
  draw(draw: Draw): Input;
}

export type PropertiesFor<Contracts> = {
  readonly [Name in keyof Contracts]: readonly Property<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>[];
};

const MOST_DRAWS = 1000;

/** A property's inputs as a fast-check arbitrary, which shrinks to simpler valid inputs. */
export class Inputs extends Arbitrary<Fields> {
  constructor(
    private readonly contract: Contract,
    private readonly property: Property,
    private readonly setting: Setting,
  ) {
    super();
  }

  generate(random: Random): Value<Fields> {
    const draw = drawFrom(random, this.setting);
    for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
      const input = this.property.draw(draw);
      if (this.property.assume?.(input, this.setting) ?? true) return new Value(input, undefined);
    }
    throw new Error(`${this.property.id} drew ${MOST_DRAWS} inputs in a row that break its own assumption`);
  }

  canShrinkWithoutContext(_value: unknown): _value is Fields {
    return false;
  }

  shrink(input: Fields): Stream<Value<Fields>> {
    if (this.property.shrinks === false) return Stream.nil();
    return new Stream(simplifications(this.contract, input))
      .filter((simpler) => this.property.assume?.(simpler, this.setting) ?? true)
      .map((simpler) => new Value(simpler, undefined));
  }
}

export function checkOf(op: string, contract: Contract, property: Property): Check {
  const { id, tier, about, assume, relate, needs = [], shrinks = true, share = 1 } = property;
  return {
    ...{ id, op, tier, about, assume, relate, needs, shrinks },
    claim: claimOf(id),
    kind: "property",
    *cases(setting, seed, runs) {
      const random = seededRandom(hash(`${seed} ${id}`));
      const inputs = new Inputs(contract, property, setting);
      for (let run = 0; run < runs * share; run++) yield inputs.generate(random).value;
    },
  };
}
