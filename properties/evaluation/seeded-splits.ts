import type { FoldsOutput, HoldoutOutput } from "../../src/contract/evaluation/splits.js";
import type { Ask } from "../../src/core/check.js";
import { show } from "../../src/core/show.js";
import { fail, PASS, type Verdict } from "../../src/core/verdict.js";
import type { Positions } from "../../src/oracle/evaluation/row-sets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { repeatsIn, type Seeded } from "../generic/seeds.js";
import type { Property } from "../property.js";

/** A statistical check draws one input and makes its own requests. Its failure means nothing on another input. */
export const ONE_EXPERIMENT = { needs: ["seed"], share: 0.01, shrinks: false } as const;

/**
 * Enough to show the bias of a sort by a random comparator, in which some row's chance is off by about half of itself.
 * That bias is greatest just below 64 rows, where library sorts start to merge, and at a cut near a quarter.
 */
export const MANY_SEEDS = 1500;

export const testsOf = ({ folds }: FoldsOutput): Positions[] => folds.map(({ test }) => test);
export const partsOf = ({ train, test, validation = [] }: HoldoutOutput): Positions[] => [train, test, validation];

export function withSeed<Input>(draw: Draw, input: Input): Input {
  return { ...input, seed: draw.integer(1, 2 ** 31 - 1) };
}

/** Mostly seeded where the target allows it, but a seed is never owed. */
export function maybeSeeded<Input>(draw: Draw, input: Input): Input {
  return draw.profile.accepts.includes("seed") && draw.chance(0.7) ? { ...input, seed: draw.seed() } : input;
}

/**
 * Asks with seeds that careless code confuses: the usual defaults, and seeds that differ in one bit. 0 is left out,
 * since a generator that would stick there puts another seed in its place.
 */
function tellsSeedsApart<Input extends Seeded, Output>(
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
        return {
          ...fail(field, `seeds ${seen.get(key)} and ${seed} both chose the rows ${show(parts, 120)}`),
          shows: "different seeds give the same choice of rows",
        };
      seen.set(key, seed);
    }
    return PASS;
  };
}

/** The two checks of a seed. `make` must draw an input that has a great many answers. */
export function seedChecks<Input extends { readonly seed?: number }, Output>(
  prefix: string,
  field: keyof Output & string,
  parts: (output: Output) => readonly Positions[],
  make: (draw: Draw) => Input,
): Property<Input, Output>[] {
  return [
    {
      id: `${prefix}-same-seed`,
      about: "The same seed gives the same answer, and 0 and 2³¹ − 1 are seeds.",
      needs: ["seed"],
      share: 0.2,
      draw: (draw) => ({ ...make(draw), seed: draw.pick([0, 0, 2 ** 31 - 1, draw.seed(), draw.seed()]) }),
      assume: ({ seed }) => seed !== undefined,
      relate: repeatsIn<Input, Output>(field),
    },
    {
      ...ONE_EXPERIMENT,
      id: `${prefix}-other-seeds`,
      about: "Different seeds choose different rows, even seeds that differ in one bit.",
      draw: (draw) => withSeed(draw, make(draw)),
      relate: tellsSeedsApart<Input, Output>(field, parts),
    },
  ];
}
