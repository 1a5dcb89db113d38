/** A suspect says exactly what a target with its cause would answer, so the target's answers can refute it. */
import type { OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Cause } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { rightAnswer } from "../answers/right-answer.js";
import { type Exchange, outcomeOf } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import { messageOf } from "../usage-error.js";
import type { Case, FailedCase } from "./bench.js";
import { comparedOf, hasValues, unlikeFields } from "./likeness.js";
import { mirrorsOf } from "./mirrors.js";

export interface Statement {
  readonly cause: Cause;
  /** Completes "Likely cause: ...". */
  readonly likelyCause: string;
  readonly cure?: string;
}

type Request = Pick<Case, "input" | "previous" | "profile">;

/** A wrong implementation. */
export type Model = (request: Request) => Fields;

export interface Suspect extends Statement {
  readonly model: Model;
  /** For a slip, the step that it is in. */
  readonly step?: string;
  /** Starts a sentence that ends "on all 8 failing inputs". */
  readonly claim: string;
  /** Whether a target with this cause would fail here. */
  failsOn(request: Request): boolean;
  /** Whether the reply is one that a target with this cause gives. Undefined where a freedom leaves that open. */
  fits(one: Case): boolean | undefined;
}

/** What the model would have replied in the target's place. */
export function impersonate(model: Model, request: Request): Exchange {
  let reply: Reply;
  try {
    reply = { kind: "output", output: spelt(model(request)) };
  } catch (error) {
    reply = { kind: "error", message: messageOf(error) };
  }
  return { input: request.input, previous: request.previous, reply };
}

/** As it would arrive over the protocol. */
function spelt(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as unknown[], (item) => spelt(item ?? null));
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, spelt(field)]));
}

/** The case as if the target's own random choices had been given to it, where its answer shows them. */
function pinned<Kind extends Case>(spec: OperationSpec, one: Kind): Kind | undefined {
  const output = spec.contract.pinned && outputOf(spec, one);
  const reading = output && readInput(spec.contract, spec.contract.pinned?.(one.input, output));
  return reading && "value" in reading ? { ...one, input: reading.value } : undefined;
}

/** `given` are the output fields that the target returns. A mistake in any other would not show. */
export function modelSuspect(
  spec: OperationSpec,
  given: ReadonlySet<string>,
  statement: Statement,
  model: Model,
): Suspect {
  const { optional } = spec.contract.outputShape;
  const seen: Model = (request) =>
    Object.fromEntries(Object.entries(model(request)).filter(([name]) => given.has(name) || !optional.includes(name)));
  const statusOf = (imitation: Exchange, profile: Profile): string => outcomeOf(spec, profile, imitation).status;

  function fitsAs(form: Model, one: Case): boolean | undefined {
    const imitation = impersonate(form, one);
    if (one.outcome.status !== "fail") return statusOf(imitation, one.profile) !== "fail";
    if (unlikeFields(spec, one as FailedCase, imitation).length > 0) return false;
    return one.outcome.byRelation || statusOf(imitation, one.profile) === "fail";
  }

  return {
    ...statement,
    model: seen,
    claim: "That gives your answer",
    failsOn: (request) => statusOf(impersonate(seen, request), request.profile) === "fail",
    fits(one) {
      if (fitsAs(seen, one)) return true;
      const alike = pinned(spec, one);
      if (alike) return fitsAs(seen, alike);
      // Ties broken in another order may give the target's answer. If they give yet another, the target's may be too.
      const first = impersonate(seen, one);
      const own = { ...one, ...first, outcome: { ...first, status: "fail", kind: "wrong", message: "" } } as FailedCase;
      let isOpen = false;
      for (const mirrored of mirrorsOf<Request>(spec, one, seen)) {
        if (unlikeFields(spec, own, impersonate(mirrored, one)).length === 0) continue;
        if (fitsAs(mirrored, one)) return true;
        isOpen = true;
      }
      return isOpen ? undefined : false;
    },
  };
}

/** The oracle judges the target's answer against the input as it is misread, so no freedom hides the cause. */
export function readingSuspect(
  spec: OperationSpec,
  given: ReadonlySet<string>,
  statement: Statement,
  read: (input: Fields) => Fields,
): Suspect {
  const misread = (input: Fields): Fields | undefined => {
    const reading = readInput(spec.contract, read(input));
    return "value" in reading ? reading.value : undefined;
  };
  const solved = modelSuspect(spec, given, statement, ({ input, profile }) => {
    const other = misread(input);
    return (other && rightAnswer(spec, other, profile)) ?? (rightAnswer(spec, input, profile) as Fields);
  });
  return {
    ...solved,
    claim: "That holds",
    fits(one) {
      const input = misread(one.input);
      const statusOf = (reply: Reply): string | undefined =>
        input && outcomeOf(spec, one.profile, { ...one, input, reply }).status;
      const status = statusOf(one.reply);
      if (status !== "pass" && status !== "fail") return undefined;
      if (one.outcome.status !== "fail") return status === "pass";
      if (one.outcome.kind !== "wrong" || one.outcome.byRelation || !hasValues(one.reply)) return false;
      // A solver may be too rough to pass, and still be far nearer to the misread problem's answer.
      if (status === "fail") return unlikeFields(spec, one as FailedCase, impersonate(solved.model, one)).length === 0;
      // If the right answer passes too, the reading has only left more open.
      const { right } = comparedOf(spec, one);
      return (
        statusOf({ kind: "output", output: { ...right, ...rightAnswer(spec, one.input, one.profile) } }) === "fail" ||
        undefined
      );
    },
  };
}
