import type { Bench, FailedCase } from "./bench.js";
import type { Diagnosis } from "./diagnosis.js";

export type Experiment = (bench: Bench, failures: readonly FailedCase[]) => Promise<Diagnosis | undefined>;

/** How many inputs must bear an experiment out. One that does not ends it. */
export const TRIALS = 5;
export const MOST_INPUTS_VARIED = 40;

export function found(name: string, likelyCause: string, cure: string, evidence: string, like: FailedCase): Diagnosis {
  const explains: Diagnosis["explains"] = ({ outcome }) => outcome.kind === like.outcome.kind;
  return { causes: [{ kind: "experiment", name }], likelyCause, cure, evidence, explains };
}

/** Whether the trial comes out true on enough cases, and false on none. It is undefined where it does not apply. */
export async function isBorneOut<One>(
  cases: readonly One[],
  trial: (one: One) => Promise<boolean | undefined>,
  enough = TRIALS,
): Promise<boolean> {
  let count = 0;
  for (const one of cases.slice(0, MOST_INPUTS_VARIED)) {
    const result = await trial(one);
    if (result === false) return false;
    if (result && ++count === enough) break;
  }
  return count >= TRIALS;
}
