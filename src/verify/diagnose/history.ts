/** Asks the target the same thing again, to learn whether its answers depend on earlier calls or on chance. */

import { gap } from "../answers/values.js";
import { type Bench, type Case, type FailedCase, hasFailed, hasPassed } from "./bench.js";
import { type Experiment, found, isBorneOut, TRIALS } from "./experiment.js";
import { comparedOf, hasValues } from "./likeness.js";
import { retry } from "./shrink.js";

/** A target that fails by chance at any rate passes this many fresh starts, and then fails most retries, under once in 200 times. */
const FRESH_STARTS = 8;
/** A new process is slow to start, so what one experiment shows stands for the whole operation. */
const findings = new WeakMap<Bench, boolean>();

async function isRightOnlyAtFirst(bench: Bench, failures: readonly FailedCase[]): Promise<boolean> {
  const { tested, ordinary } = bench;
  let relapses = 0;
  for (let trial = 0; trial < FRESH_STARTS; trial++) {
    const { check, outcome, input } = failures[trial % failures.length];
    await tested.session.close();
    if ((await retry(tested, check, outcome, input)).status === "fail" || trial - relapses > FRESH_STARTS / 2)
      return false;
    for (const other of ordinary.slice(trial, trial + 8)) await bench.ask(other);
    relapses += Number((await retry(tested, check, outcome, input)).status === "fail");
  }
  return relapses > FRESH_STARTS / 2;
}

export const keepsState: Experiment = async (bench, failures) => {
  const [{ check, outcome }] = failures;
  const mayTry = bench.tested.session.hasProcess && check.tier === "core" && !outcome.byRelation && bench.mayAsk();
  if (mayTry && !findings.has(bench)) findings.set(bench, await isRightOnlyAtFirst(bench, failures));
  if (!findings.get(bench)) return undefined;
  const evidence = `Failing inputs passed in each of ${FRESH_STARTS} new processes, and failed again after other requests.`;
  const cure = "Keep nothing between calls: look for a list or a total outside the function, or in a default argument.";
  return {
    ...found("keeps state", "something is kept from earlier calls", cure, evidence, failures[0]),
    explains: () => true,
  };
};

/** A cache gives itself away: the failure goes once something else has been asked in between. */
export const dependsOnTheLastCall: Experiment = async (bench, failures) => {
  const other = bench.ordinary.find(hasPassed);
  if (!other || "seed" in bench.spec.contract.inputShape.fields) return undefined;
  const cases = Array.from({ length: TRIALS }, (_, i) => failures[i % failures.length]);
  const passesNow = async (one: FailedCase): Promise<boolean> => {
    if (one.outcome.byRelation || !one.previous) return false;
    await bench.ask(other);
    if (!hasPassed(await bench.ask(one))) return false;
    await bench.ask(other);
    await bench.ask({ ...one, input: one.previous });
    return hasFailed(await bench.ask(one));
  };
  if (!(await isBorneOut(cases, passesNow))) return undefined;
  const cure = "Keep nothing between calls, or key a cache by every input.";
  const evidence = `In each of ${TRIALS} trials, the input failed after the request before it, and passed after another.`;
  return found("last call", "the answer depends on the request that came before", cure, evidence, failures[0]);
};

export const changesBetweenCalls: Experiment = async (bench, failures) => {
  const isFree = ({ input }: Case): boolean => "seed" in bench.spec.contract.inputShape.fields && !("seed" in input);
  const changes = async (one: FailedCase): Promise<boolean | undefined> => {
    const again = isFree(one) || !hasValues(one.reply) ? undefined : await bench.ask(one);
    if (!again) return undefined;
    const [{ got, right }, field] = [comparedOf(bench.spec, one), one.outcome.field as string];
    const change = gap(got[field], comparedOf(bench.spec, again).got[field]);
    return change > 0 && (one.outcome.byRelation || change >= gap(got[field], right[field]) / 10);
  };
  if (!(await isBorneOut(failures, changes))) return undefined;
  const cure = "Look for random numbers that no seed fixes, and for anything that is kept between calls.";
  const evidence = `Each of ${TRIALS} failing inputs got another answer when it was sent again.`;
  return found(
    "changes between calls",
    "the answer to one request changes from call to call",
    cure,
    evidence,
    failures[0],
  );
};
