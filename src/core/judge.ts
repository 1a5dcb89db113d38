/** From a raw answer to a verdict: first its types and lengths, then its values. */
import type { Objective, OperationSpec } from "./check.js";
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

/** Both values, to as many digits as tell them apart. Nothing where they differ only by rounding. */
function gapText({ name, value, least, start }: Objective): string {
  const texts = (digits: number): number[] => [value, least].map((one) => Number(one.toPrecision(digits)));
  const pair = [4, 6, 9, 12].map(texts).find(([own, best]) => own - best > 0 && value - least > 1e-20 * start);
  return pair ? `; the ${name} is ${pair[0]} at this answer and ${pair[1]} at the optimum` : "";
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
    const verdict = oracle.judge?.(input, output, profile) ?? meets(oracle.expect(input, profile), output);
    if (verdict.status !== "fail") return { output, verdict };
    const objective = oracle.objective?.(input, output, profile);
    return { output, verdict: objective ? { ...verdict, message: verdict.message + gapText(objective) } : verdict };
  } catch (error) {
    if (!(error instanceof Undecidable)) throw error;
    return { output, verdict: { ...undecided(error.message), isTooLarge: error instanceof TooMuchWork } };
  }
}
