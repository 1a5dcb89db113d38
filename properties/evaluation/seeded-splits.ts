import type { FoldsOutput, HoldoutOutput } from "../../src/contract/evaluation/splits.js";
import type { Positions } from "../../src/oracle/evaluation/row-sets.js";
import type { Draw } from "../generators/draw.js";
import { repeatsIn } from "../generic/seeds.js";
import type { Property } from "../property.js";
import { tellsSeedsApart } from "./fair-shuffles.js";

/** A statistical check draws one input and makes its own requests. Its failure means nothing on another input. */
export const ONE_EXPERIMENT = { needs: ["seed"], share: 0.01, shrinks: false } as const;

export const testsOf = ({ folds }: FoldsOutput): Positions[] => folds.map(({ test }) => test);
export const partsOf = ({ train, test, validation = [] }: HoldoutOutput): Positions[] => [train, test, validation];

export function withSeed<Input>(draw: Draw, input: Input): Input {
  return { ...input, seed: draw.integer(1, 2 ** 31 - 1) };
}

/** Mostly seeded where the target allows it, but a seed is never owed. */
export function maybeSeeded<Input>(draw: Draw, input: Input): Input {
  return draw.profile.accepts.includes("seed") && draw.chance(0.7) ? { ...input, seed: draw.seed() } : input;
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
