/** From a raw answer to a verdict: first its types and lengths, then its values. */
import type { OperationSpec } from "./check.js";
import { meets } from "./comparison.js";
import { readOutput } from "./contract.js";
import type { Profile } from "./declaration.js";
import type { Fields } from "./shape.js";
import { fail, undecided, type Verdict } from "./verdict.js";

/** Thrown by an oracle that cannot settle a valid input. The answer is then undecided. */
export class Undecidable extends RangeError {}

/** The same, where the input is so large that the work would pass the oracle's stated limit. */
export class TooMuchWork extends Undecidable {}

export interface Judgement {
  readonly verdict: Verdict;
  /** The answer as the contract reads it. Absent where its shape is wrong. */
  readonly output?: Fields;
}

export function judge(
  { contract, oracle }: Pick<OperationSpec, "contract" | "oracle">,
  input: Fields,
  answer: unknown,
  profile: Profile,
): Judgement {
  const reading = readOutput(contract, input, answer);
  if ("problem" in reading) return { verdict: fail(reading.field, reading.problem) };
  const output = reading.value;
  try {
    return { output, verdict: oracle.judge?.(input, output, profile) ?? meets(oracle.expect(input, profile), output) };
  } catch (error) {
    if (!(error instanceof Undecidable)) throw error;
    return { output, verdict: { ...undecided(error.message), isTooLarge: error instanceof TooMuchWork } };
  }
}
