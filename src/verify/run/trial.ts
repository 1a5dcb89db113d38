/** One input put to a target, and what came of it. */
import { admit } from "../../core/admit.js";
import type { Check, OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import { type Declaration, type Profile, profileOf } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import type { FailureKind } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import type { Reply, Session } from "../transport/session.js";

/** One operation of one target. */
export interface OperationUnderTest {
  readonly spec: OperationSpec;
  readonly declaration: Declaration;
  readonly session: Session;
  /** The input of the latest request, which is all that a known fault that keeps state remembers. */
  latest?: Fields;
}

export interface Exchange {
  readonly input: Fields;
  readonly previous: Fields | undefined;
  readonly reply: Reply;
}

export interface Failure extends Exchange {
  readonly status: "fail";
  readonly kind: FailureKind;
  readonly field?: string;
  readonly rule?: string;
  readonly message: string;
  readonly digits?: number;
  readonly timesTolerance?: number;
  /** True where the oracle accepted each answer, and the check's own demand is what failed. */
  readonly byRelation?: boolean;
}

export type Outcome =
  | Failure
  | { readonly status: "pass"; readonly digits?: number; readonly output?: Fields }
  | { readonly status: "undecided"; readonly reason: string; readonly output?: Fields }
  | { readonly status: "unsupported"; readonly reason: string };

export function profileFor({ spec, declaration }: OperationUnderTest, check: Check): Profile {
  return profileOf(spec.contract, declaration, check.tier);
}

export async function exchange(tested: OperationUnderTest, check: Check, input: Fields): Promise<Exchange> {
  const { spec, session, latest: previous } = tested;
  tested.latest = input;
  const reply = await session.call({ op: spec.op, input, shape: spec.contract.inputShape, check: check.id });
  return { input, previous, reply };
}

/** The oracle's view of one exchange. */
export function outcomeOf(spec: OperationSpec, profile: Profile, exchanged: Exchange): Outcome {
  const { input, reply } = exchanged;
  if (reply.kind === "unsupported") return { status: "unsupported", reason: reply.message };
  if (reply.kind === "error" && spec.oracle.mayRefuse?.(input)) return { status: "pass" };
  if (reply.kind !== "output") {
    const message =
      reply.kind === "error" ? `the input is valid, but the target raised: ${reply.message}` : reply.message;
    return { ...exchanged, status: "fail", kind: reply.kind, message };
  }
  const { verdict, output } = judge(spec, input, reply.output, profile);
  if (verdict.status === "fail") return { ...exchanged, ...verdict, kind: output ? "wrong" : "shape" };
  if (!reply.changed?.length) return { ...verdict, output };
  const message = `the target changed its argument ${reply.changed.join(" and ")}`;
  return { ...exchanged, status: "fail", kind: "mutation", field: reply.changed[0], message };
}

/** Carries the outcome of a follow-up request out of a check's `relate`. */
class Interruption {
  constructor(readonly outcome: Outcome) {}
}

/** The oracle's view, then the check's own demand. `onFollowUp` hears of each further answer that is judged. */
export async function conclude(
  tested: OperationUnderTest,
  check: Check,
  profile: Profile,
  exchanged: Exchange,
  onFollowUp?: (outcome: Outcome) => void,
): Promise<Outcome> {
  const { spec } = tested;
  const outcome = outcomeOf(spec, profile, exchanged);
  const doubt = outcome.status === "pass" && outcome.output && check.doubts?.(exchanged.input, outcome.output, profile);
  if (doubt) return { status: "undecided", reason: doubt };
  if (!check.relate || outcome.status === "fail" || outcome.status === "unsupported" || !outcome.output) return outcome;

  async function ask(input: Fields): Promise<Fields> {
    const reading = readInput(spec.contract, input);
    const admission = "value" in reading ? admit(spec.contract, input, profile) : undefined;
    if (!admission || !("input" in admission) || admission.input !== input) {
      throw new Interruption({ status: "undecided", reason: "the follow-up input does not fit the target as it is" });
    }
    const next = outcomeOf(spec, profile, await exchange(tested, check, input));
    if (next.status === "fail" || next.status === "unsupported") throw new Interruption(next);
    onFollowUp?.(next);
    if (!next.output) throw new Interruption({ status: "undecided", reason: "the target rightly refused a follow-up" });
    return next.output;
  }

  try {
    const related = await check.relate(exchanged.input, outcome.output, ask, profile);
    if (related.status === "fail") return { ...exchanged, ...related, kind: "wrong", byRelation: true };
    // A property stands for its relation, so it passes only where that was decided.
    if (related.status === "undecided") return check.kind === "property" ? related : outcome;
    return outcome.status === "pass" ? outcome : related;
  } catch (error) {
    if (error instanceof Interruption) return error.outcome;
    throw error;
  }
}

/** Whether the target's process is gone after this, and so asking again is slow. */
export function isFatal({ kind }: Pick<Failure, "kind">): boolean {
  return kind === "crash" || kind === "hang" || kind === "protocol";
}
