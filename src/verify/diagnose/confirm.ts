/** Tries each counterexample again in a fresh process, since one that needs earlier requests is no reproduction. */
import type { Check } from "../../core/check.js";
import type { Result } from "../../core/report.js";
import { type Checked, detailsOf } from "../run/run-check.js";
import { isFatal, type OperationUnderTest, type Outcome } from "../run/trial.js";
import { failsAlike, retry } from "./shrink.js";

export interface Examined extends Checked {
  readonly tested: OperationUnderTest;
  readonly check: Check;
}

const NOT_REPEATED =
  "It did not repeat when tried again alone, so the failure depends on earlier requests or on chance.";

export async function confirm(examined: readonly Examined[], signal?: AbortSignal): Promise<Result[]> {
  // Starting a process can take seconds, and the checks of one fault often shrink to one input.
  const outcomes = new Map<string, Outcome>();

  async function confirmed({ tested, check, result, failure }: Examined): Promise<Result> {
    if (!failure || isFatal(failure.shrunk) || signal?.aborted) return result;
    const { shrunk, original } = failure;
    const key = JSON.stringify([shrunk.byRelation ? check.id : [check.op, check.tier], shrunk.input]);
    if (!outcomes.has(key)) {
      await tested.session.close();
      outcomes.set(key, await retry(tested, check, shrunk, shrunk.input));
    }
    if (signal?.aborted) return result;
    if (!failsAlike(outcomes.get(key) as Outcome, shrunk)) {
      const evidence = [result.evidence, NOT_REPEATED].filter(Boolean).join(" ");
      return { ...result, ...detailsOf(tested, check, original), confirmed: false, evidence };
    }
    return tested.session.hasProcess ? { ...result, confirmed: true } : result;
  }

  const results: Result[] = [];
  for (const one of examined) results.push(await confirmed(one));
  return results;
}
