/** Turns what a topic states into the checks that the runner takes. */

import { hash } from "fast-check";
import { type Check, claimOf } from "../src/core/check.js";
import type { Contract } from "../src/core/contract.js";
import type { Fields } from "../src/core/shape.js";
import { type Draw, drawFrom, seededRandom } from "./generators/draw.js";
import { derivedProperties } from "./generic/derived.js";
import type { Property, Stated } from "./property.js";

const MOST_DRAWS = 1000;

function drawAssumed(property: Property, draw: Draw): Fields {
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const input = property.draw(draw);
    if (property.assume?.(input, draw.profile) ?? true) return input;
  }
  throw new Error(`${property.id} drew ${MOST_DRAWS} inputs in a row that break its own assumption`);
}

function checkOf(op: string, property: Property): Check {
  const { id, tier = "core", about, assume, relate, needs = [], shrinks = true, share = 1 } = property;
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

export function checksOf(op: string, contract: Contract, stated: readonly Stated[]): Check[] {
  const properties = stated.flatMap((one) => ("ordinary" in one ? derivedProperties(contract, one) : one));
  return properties.map((property) => checkOf(op, property));
}
