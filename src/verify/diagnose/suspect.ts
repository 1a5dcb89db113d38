/** A suspect says exactly what a target with its cause would answer, so the target's answers can refute it. */
import type { OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Cause } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { rightAnswer } from "../answers/right-answer.js";
import { gap } from "../answers/values.js";
import { type Exchange, outcomeOf } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import type { Case, FailedCase } from "./bench.js";
import { wayLeft } from "./convergence.js";
import { hasValues, unlikeFields } from "./likeness.js";
import type { Misreading } from "./misread-data.js";
import { impersonate, type Model, type Request } from "./model.js";
import { mapValues } from "./telling-numbers.js";
import { fitsUpToTies } from "./ties.js";

export interface Statement {
  readonly cause: Cause;
  /** Completes "Likely cause: ...". */
  readonly likelyCause: string;
  readonly cure?: string;
}

export interface Suspect extends Statement {
  /** A misreading has none, since the oracle judges for it. */
  readonly model?: Model;
  /** For a slip, the step that it is in. */
  readonly step?: string;
  /** Of suspects that fit equally well, only the least far-fetched are named. */
  readonly oddity?: number;
  /** Starts a sentence that ends "on all 8 failing inputs". */
  readonly claim: string;
  /** Whether a target with this cause would fail here. */
  failsOn(request: Request): boolean;
  /** A first sieve, which is quicker than `fits` since it tries no other way to break ties. */
  mayReproduce(one: Case): boolean;
  /** Whether the reply is one that a target with this cause gives. Undefined where a freedom leaves that open. */
  fits(one: Case): boolean | undefined;
}

/** The case as if the target's own random choices had been given to it, where `output` shows them. */
function pinned({ contract }: OperationSpec, one: Case, output: Fields | undefined): Case | undefined {
  const reading = output && contract.pinned && readInput(contract, contract.pinned(one.input, output));
  return reading && "value" in reading ? { ...one, input: reading.value } : undefined;
}

/** A model that stays wherever it is started would seem to give any answer that it was pinned to. */
function staysPut(spec: OperationSpec, model: Model, one: Case, output: Fields): boolean {
  const moved = pinned(
    spec,
    one,
    mapValues<number>(spec.contract.outputShape, output, "other", (value) => value + 1) as Fields,
  );
  const ending = moved && outputOf(spec, impersonate(model, moved));
  return !ending || gap(pinned(spec, one, ending)?.input, moved.input) === 0;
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

  function isReproduced(one: Case): boolean {
    const imitation = impersonate(seen, one);
    if (one.outcome.status !== "fail") return statusOf(imitation, one.profile) !== "fail";
    if (unlikeFields(spec, one as FailedCase, imitation).length > 0) return false;
    return one.outcome.byRelation || statusOf(imitation, one.profile) === "fail";
  }

  function reproduces(one: Case): boolean {
    if (isReproduced(one)) return true;
    const output = spec.contract.pinned && outputOf(spec, one);
    const alike = pinned(spec, one, output);
    return alike !== undefined && isReproduced(alike) && !staysPut(spec, seen, one, output as Fields);
  }

  return {
    ...statement,
    model: seen,
    claim: "That gives your answer",
    failsOn: (request) => statusOf(impersonate(seen, request), request.profile) === "fail",
    mayReproduce: reproduces,
    fits(one) {
      if (reproduces(one)) return true;
      const output = outputOf(spec, one);
      return output && !pinned(spec, one, output) ? fitsUpToTies(spec, seen, one, output) : false;
    },
  };
}

const FAR_NEARER = 0.005;

/** The oracle judges the target's answer against the input as it is misread, so no freedom hides the cause. */
export function readingSuspect(spec: OperationSpec, statement: Statement, { read, asksAsMuch }: Misreading): Suspect {
  const misread = (input: Fields): Fields | undefined => {
    const reading = readInput(spec.contract, read(input));
    return "value" in reading ? reading.value : undefined;
  };
  const statusOf = (request: Request, reply: Reply): string | undefined => {
    const input = misread(request.input);
    return input && outcomeOf(spec, request.profile, { ...request, input, reply }).status;
  };
  const failsOn = (request: Request): boolean =>
    statusOf(request, { kind: "output", output: rightAnswer(spec, request.input, request.profile) }) === "fail";

  function fits(one: Case): boolean | undefined {
    const { outcome, reply } = one;
    const status = statusOf(one, reply);
    if (status !== "pass" && status !== "fail") return undefined;
    if (outcome.status !== "fail") return status === "pass";
    if (outcome.kind !== "wrong" || outcome.byRelation || !hasValues(reply)) return false;
    // If the right answer passes too, the reading has only left more open.
    if (status === "pass") return asksAsMuch || failsOn(one) || undefined;
    // A solver may be too rough to pass, and still be far nearer to the misread problem's optimum than to the true one.
    const output = spec.oracle.objective && outputOf(spec, one);
    if (!output) return false;
    const [there, here] = [misread(one.input) as Fields, one.input].map((input) =>
      wayLeft(spec, input, output, one.profile),
    );
    return there === undefined || here === undefined ? undefined : there < FAR_NEARER * Math.min(1, here);
  }
  return { ...statement, claim: "That holds", failsOn, fits, mayReproduce: (one) => fits(one) !== false };
}
