/** Runs checks again as if the target had declared something more. */
import { unaccepted } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import { type Declaration, profileOf } from "../../core/declaration.js";
import { show } from "../../core/show.js";
import { survey } from "../run/survey.js";
import { isFatal, type OperationUnderTest } from "../run/trial.js";
import type { Reply, Session } from "../transport/session.js";
import type { Bench } from "./bench.js";

export function merged(declaration: Declaration, change: Declaration): Declaration {
  return { ...declaration, ...change, conventions: { ...declaration.conventions, ...change.conventions } };
}

/** Several declarations are tried on much the same inputs, and a solver may be slow. */
function remembering(session: Session, replies: Map<string, Reply>): Session {
  const call: Session["call"] = async (request) => {
    const key = JSON.stringify(request.input);
    const reply = replies.get(key) ?? (await session.call(request));
    replies.set(key, reply);
    return reply;
  };
  return Object.assign(Object.create(session), { call });
}

const trials = new WeakMap<Bench, { replies: Map<string, Reply>; passed: Map<string, boolean> }>();

async function passesWith(bench: Bench, change: Declaration, check: Check): Promise<boolean> {
  const { replies, passed } = trials.getOrInsert(bench, { replies: new Map(), passed: new Map() });
  const key = show([change, check.id]);
  if (!passed.has(key)) {
    const { spec, session, declaration } = bench.tested;
    // A check that relates answers may send one input twice on purpose.
    const asked = check.relate && check.kind === "property" ? session : remembering(session, replies);
    const tested: OperationUnderTest = { spec, declaration: merged(declaration, change), session: asked };
    const isSent = !unaccepted(check.needs, profileOf(spec.contract, tested.declaration));
    const failures = isSent ? (await survey(tested, check, { ...bench.options, knownReason: undefined })).failures : [];
    passed.set(key, failures.length === 0);
    if (failures.some(isFatal)) bench.giveUp();
  }
  return passed.get(key) as boolean;
}

export async function allPass(bench: Bench, change: Declaration, checks: readonly Check[]): Promise<boolean> {
  for (const check of checks) if (!bench.mayAsk() || !(await passesWith(bench, change, check))) return false;
  return true;
}
