/** Tries each counterexample again in a fresh process, since one that needs earlier requests is no reproduction. */
import type { Check } from "../../core/check.js";
import type { Result } from "../../core/report.js";
import { type Checked, detailsOf } from "../run/run-check.js";
import { isFatal, type OperationUnderTest } from "../run/trial.js";
import { failsAlike, retry } from "./shrink.js";

export interface Examined extends Checked {
  readonly tested: OperationUnderTest;
  readonly check: Check;
}

const NOT_ALONE =
  "This input did not fail as the first request to a fresh process, so the failure depends on earlier requests or on chance.";

async function confirmOne({ tested, check, result, failure }: Required<Examined>): Promise<Result> {
  const { shrunk, original } = failure;
  if (failsAlike(await retry(tested, check, shrunk, shrunk.input), shrunk)) return { ...result, confirmed: true };
  const evidence = [result.evidence, NOT_ALONE].filter(Boolean).join(" ");
  return { ...result, ...detailsOf(tested, check, original), confirmed: false, evidence };
}

/**
 * Starting a process can take seconds, so one fresh process serves all operations for as long as their
 * counterexamples hold. Once one of an operation's does not, each of its others gets a process to itself.
 */
export async function confirm(examined: readonly Examined[], signal?: AbortSignal): Promise<Result[]> {
  const results: Result[] = [];
  const unsteady = new Set<string>();
  let isFresh = false;
  for (const one of examined) {
    const { tested, check, failure } = one;
    if (!failure || isFatal(failure.shrunk) || signal?.aborted) {
      results.push(one.result);
      continue;
    }
    if (!isFresh || unsteady.has(check.op)) await tested.session.close();
    isFresh = true;
    const result = await confirmOne({ ...one, failure });
    if (!result.confirmed && !signal?.aborted) unsteady.add(check.op);
    results.push(signal?.aborted ? one.result : result);
  }
  return results;
}
