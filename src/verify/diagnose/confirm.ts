/** Tries each counterexample again in a fresh process, since one that needs earlier requests is no reproduction. */
import type { Check } from "../../core/check.js";
import type { Result } from "../../core/report.js";
import { findingsOf } from "../run/findings.js";
import { type Checked, detailsOf } from "../run/run-check.js";
import { isFatal, type OperationUnderTest, type Outcome } from "../run/trial.js";
import { failsAlike, retry } from "./shrink.js";

export interface Examined extends Checked {
  readonly tested: OperationUnderTest;
  readonly check: Check;
}

const NOT_REPEATED =
  "It did not repeat when it was tried again, so the failure depends on earlier requests or on chance.";

/** A target can take many seconds to start. Past this, counterexamples share a process, which confirms none of them. */
const MOST_MILLISECONDS = 10_000;

export async function confirm(
  examined: readonly Examined[],
  signal?: AbortSignal,
  milliseconds = MOST_MILLISECONDS,
): Promise<Result[]> {
  const deadline = performance.now() + milliseconds;
  // The checks of one fault often shrink to one input, which is then tried once.
  const attempts = new Map<string, { outcome: Outcome; isFirst: boolean }>();

  async function confirmed({ tested, check, result, failure }: Examined): Promise<Result> {
    if (!failure || isFatal(failure.shrunk) || signal?.aborted) return result;
    const { shrunk, original } = failure;
    const key = JSON.stringify([shrunk.byRelation ? check.id : [check.op, check.tier], shrunk.input]);
    let attempt = attempts.get(key);
    if (!attempt) {
      const isFirst = tested.session.hasProcess === true && performance.now() < deadline;
      if (isFirst) await tested.session.close();
      attempt = { isFirst, outcome: await retry(tested, check, shrunk, shrunk.input) };
      attempts.set(key, attempt);
    }
    if (signal?.aborted) return result;
    if (failsAlike(attempt.outcome, shrunk)) return attempt.isFirst ? { ...result, confirmed: true } : result;
    const evidence = [result.evidence, NOT_REPEATED].filter(Boolean).join(" ");
    return { ...result, ...detailsOf(tested, check, original), confirmed: false, evidence };
  }

  // The counterexamples that a report shows come first.
  const leads = new Set(findingsOf({ results: examined.map(({ result }) => result) }).map(({ lead }) => lead));
  const results = new Map(examined.map((one) => [one, one.result]));
  for (const one of examined.toSorted((a, b) => Number(leads.has(b.result)) - Number(leads.has(a.result)))) {
    results.set(one, await confirmed(one));
  }
  return [...results.values()];
}
