/** Lists the requests that a run would send, for a target that mlspec cannot start. */
import { admit, unaccepted } from "../../contract/support/admit.js";
import type { Check, Subject, Suite } from "../../contract/support/check.js";
import type { Description } from "../description.js";
import type { Request, Session } from "../session.js";
import { conclude, exchange, settingFor } from "../trial.js";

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
    const subject = suite.subjects.get(check.op) as Subject;
    const examinee = { subject, declaration: target.operations[check.op], session: { ...standIn, call } };
    const setting = settingFor(examinee, check);
    if (unaccepted(check.needs, setting)) continue;
    for (const drawn of check.cases(setting, seed, runs)) {
      const admission = admit(subject.contract, drawn, setting);
      if (!("input" in admission)) continue;
      const { input } = admission;
      if (mayFollowUp(check)) await conclude(examinee, check, setting, await exchange(examinee, check, input));
      else heard.push({ op: check.op, input, shape: subject.contract.inputShape, check: check.id });
      yield* heard.splice(0);
    }
  }
}

export function mayFollowUp({ kind, relate }: Check): boolean {
  return kind === "property" && relate !== undefined;
}
