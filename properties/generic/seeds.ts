/** The two relations that every seeded operation has. */
import type { Ask } from "../../src/core/check.js";
import { show } from "../../src/core/show.js";
import { fail, PASS, type Verdict } from "../../src/core/verdict.js";

interface Seeded {
  readonly seed?: number;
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
