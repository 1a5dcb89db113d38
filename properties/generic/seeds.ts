/** Seeds for the target, and the two relations that every seeded operation has. */

import type { Ask } from "../../src/core/check.js";
import { show } from "../../src/core/show.js";
import { fail, PASS, type Verdict } from "../../src/core/verdict.js";
import type { Draw } from "../generators/draw.js";

export interface Seeded {
  readonly seed?: number;
}

/** With a seed where the target takes one, so that a failure repeats. */
export function seeded<Input>(draw: Draw, input: Input): Input & Seeded {
  const seed = draw.seed();
  return { ...input, ...(draw.profile.accepts.includes("seed") && { seed }) };
}

/** Asks again with the same seed. `field` is the output that randomness shows in. */
export function repeatsIn<Input extends Seeded, Output>(field: keyof Output & string) {
  return async (input: Input, output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    const [first, second] = [output[field], (await ask(input))[field]];
    if (JSON.stringify(first) === JSON.stringify(second)) return PASS;
    return fail(field, `seed ${input.seed} gave ${field} ${show(first)}, and then ${show(second)}`);
  };
}

/** Asks with further seeds until one gives another answer. Draw inputs with so many answers that `tries` is ample. */
export function differsIn<Input extends Seeded, Output>(field: keyof Output & string, tries: number) {
  return async (input: Input, output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    for (let step = 1; step <= tries; step++) {
      const other = await ask({ ...input, seed: ((input.seed ?? 0) + step) % 2 ** 31 });
      if (JSON.stringify(other[field]) !== JSON.stringify(output[field])) return PASS;
    }
    return fail(field, `${tries + 1} seeds in a row all gave ${field} ${show(output[field])}`);
  };
}
