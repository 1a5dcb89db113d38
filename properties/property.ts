/** A property as a topic states it, and as the runner takes it. */
import { hash } from "fast-check";
import { type Check, claimOf } from "../src/core/check.js";
import type { InputOf, OutputOf } from "../src/core/contract.js";
import type { Fields } from "../src/core/shape.js";
import { type Draw, drawFrom, seededRandom } from "./generators/draw.js";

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

function drawAssumed(property: Property, draw: Draw): Fields {
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const input = property.draw(draw);
    if (property.assume?.(input, draw.profile) ?? true) return input;
  }
  throw new Error(`${property.id} drew ${MOST_DRAWS} inputs in a row that break its own assumption`);
}

export function checkOf(op: string, property: Property): Check {
  const { id, tier, about, assume, relate, needs = [], shrinks = true, share = 1 } = property;
  return {
    ...{ id, op, tier, about, assume, relate, needs, shrinks },
    claim: claimOf(id),
    kind: "property",
    *cases(profile, seed, runs) {
      const draw = drawFrom(seededRandom(hash(`${seed} ${id}`)), profile);
      for (let run = 0; run < runs * share; run++) yield drawAssumed(property, draw);
    },
  };
}
