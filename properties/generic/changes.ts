/** Changes to an input that leave it as ordinary as it was, and a relation that asks for each in turn. */
import type { Ask } from "../../src/core/check.js";
import type { Label, Matrix, Vector } from "../../src/core/fields.js";
import { PASS, type Verdict } from "../../src/core/verdict.js";

export function negated(values: Vector): number[] {
  return values.map((value) => 0 - value);
}

/** The same problem, reflected through the origin. */
export function reflected({ x, queries }: { x: Matrix; queries: Matrix }): { x: Matrix; queries: Matrix } {
  return { x: x.map(negated), queries: queries.map(negated) };
}

/** Each class takes the name of the next. */
export function renamed(labels: readonly Label[]): Label[] {
  const names = [...new Set(labels)];
  return labels.map((name) => names[(names.indexOf(name) + 1) % names.length]);
}

/** Sends each changed input straight after the original, where a cache that is keyed by the other fields answers it. */
export function askingAgain<Input, Output>(changes: (input: Input) => Partial<Input>[]) {
  return async (input: Input, _output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    for (const [turn, change] of changes(input).entries()) {
      if (turn > 0) await ask(input);
      await ask({ ...input, ...change });
    }
    return PASS;
  };
}
