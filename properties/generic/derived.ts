/** The properties that follow from an operation's ordinary draw and its contract: requests that chance seldom makes. */
import type { Contract } from "../../src/core/contract.js";
import type { Fields } from "../../src/core/shape.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, wideFeatureCount } from "../generators/sizes.js";
import type { DerivedName, Ordinary, Property } from "../property.js";
import { askingAgain } from "./changes.js";
import { repeatsIn } from "./seeds.js";

type Lists = Readonly<Record<string, readonly unknown[]>>;

/** Past the last size at which libraries start another block or narrow an index. */
export function thousandRowCount(draw: Draw): number {
  return draw.integer(1080, 1120);
}

/** Asks for the input's queries and rows again and again. */
export function withManyQueries<Input>(draw: Draw, input: Input): Input {
  const { queries, x = [] } = input as Lists;
  const pool = [...queries, ...x];
  return { ...input, queries: listOf(draw.integer(513, 540), () => draw.pick(pool)) };
}

export function derivedProperties({ inputShape: { fields }, outputShape }: Contract, stated: Ordinary): Property[] {
  const { prefix, ordinary, assume, changes = reversals, without = [] } = stated;
  const small = (draw: Draw): Fields => ordinary(draw, draw.integer(6, 12), featureCount(draw, 3));

  function reversals(input: Fields): Fields[] {
    return Object.entries(input as Lists)
      .filter(([name]) => fields[name].kind === "list" && fields[name].axis === "rows")
      .map(([name, rows]) => ({ [name]: rows.toReversed() }));
  }

  /** `fields` are the inputs that an operation must have to get the property. */
  const all: Record<DerivedName, Omit<Property, "id"> & { readonly fields?: readonly string[] }> = {
    "many-rows": {
      about: "Every one of hundreds of rows counts.",
      share: 0.1,
      draw: (draw) => ordinary(draw, largeRowCount(draw)),
    },
    "thousand-rows": {
      about: "The rows past the first 1,024 count as the others do.",
      share: 0.02,
      draw: (draw) => ordinary(draw, thousandRowCount(draw)),
    },
    "asked-again": {
      about: "A request that differs from the one before in one respect gets its own answer.",
      share: 0.08,
      draw: small,
      relate: askingAgain((input: Fields) => {
        const { queries } = input as Lists;
        return queries ? [...changes(input), { queries: queries.slice(-1) }] : changes(input);
      }),
    },
    "many-queries": {
      fields: ["queries"],
      about: "Hundreds of queries, which libraries take in batches.",
      share: 0.03,
      draw: (draw) => withManyQueries(draw, small(draw)),
    },
    "round-sizes": {
      fields: ["x", "queries"],
      about: "Rows that fill their blocks exactly, or up to 20 features. The last row is among the queries.",
      share: 0.25,
      draw(draw) {
        const input = draw.chance(0.75)
          ? ordinary(draw, 16, wideFeatureCount(draw))
          : ordinary(draw, draw.pick([32, 64]), featureCount(draw, 3));
        const { x, queries } = input as Lists;
        return { ...input, queries: [...queries, ...x.slice(-1)] };
      },
    },
    "same-seed": {
      fields: ["seed"],
      about: "The same seed gives the same answer, and 0 is a seed.",
      needs: ["seed"],
      share: 0.3,
      draw: (draw) => ({ ...ordinary(draw, draw.integer(12, 24)), seed: draw.chance(0.3) ? 0 : draw.seed() }),
      assume: (input, profile) => input.seed !== undefined && (assume?.(input, profile) ?? true),
      relate: repeatsIn(Object.keys(outputShape.fields)[0]),
    },
  };
  return (Object.keys(all) as DerivedName[])
    .filter((name) => !without.includes(name) && (all[name].fields ?? []).every((field) => field in fields))
    .map((name) => ({ id: prefix + name, assume, ...all[name], ...stated[name] }));
}
