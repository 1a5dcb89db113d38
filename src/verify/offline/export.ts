/** Lists the requests that a run would send, for a target that mlspec cannot start. */
import { admit, unaccepted } from "../../core/admit.js";
import type { Check, OperationSpec, Suite } from "../../core/check.js";
import type { Description } from "../run/description.js";
import { conclude, exchange, profileFor } from "../run/trial.js";
import type { Request, Session } from "../transport/session.js";

/**
 * A property may ask follow-ups once it has an answer. `standIn` answers in the target's place to draw them out,
 * which finds all that do not depend on the target's own answer.
 */
export async function* requestsFor(
  suite: Suite,
  target: Description,
  checks: readonly Check[],
  { seed, runs, standIn }: { readonly seed: number; readonly runs: number; readonly standIn: Session },
): AsyncGenerator<Request> {
  const heard: Request[] = [];
  const call: Session["call"] = (request) => {
    heard.push(request);
    return standIn.call(request);
  };
  for (const check of checks) {
    const spec = suite.specs.get(check.op) as OperationSpec;
    const tested = { spec, declaration: target.operations[check.op], session: { ...standIn, call } };
    const profile = profileFor(tested, check);
    if (unaccepted(check.needs, profile)) continue;
    for (const drawn of check.cases(profile, seed, runs)) {
      const admission = admit(spec.contract, drawn, profile);
      if (!("input" in admission)) continue;
      const { input } = admission;
      if (mayFollowUp(check)) await conclude(tested, check, profile, await exchange(tested, check, input));
      else heard.push({ op: check.op, input, shape: spec.contract.inputShape, check: check.id });
      yield* heard.splice(0);
    }
  }
}

export function mayFollowUp({ kind, relate }: Check): boolean {
  return kind === "property" && relate !== undefined;
}
