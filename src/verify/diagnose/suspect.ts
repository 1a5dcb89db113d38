/** A suspect says exactly what a target with its cause would answer, so the target's answers can refute it. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Cause } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { rightAnswer } from "../answers/right-answer.js";
import { gap, leavesOf, sizeOfValues } from "../answers/values.js";
import { type Exchange, outcomeOf } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import { messageOf } from "../usage-error.js";
import type { Case, FailedCase } from "./bench.js";
import { wayLeft } from "./convergence.js";
import { canonical, hasValues, unlikeFields } from "./likeness.js";
import { mirrorsOf } from "./mirrors.js";
import type { Misreading } from "./misreadings.js";
import { mapValues } from "./telling-numbers.js";

export interface Statement {
  readonly cause: Cause;
  /** Completes "Likely cause: ...". */
  readonly likelyCause: string;
  readonly cure?: string;
}

interface Request extends Pick<Case, "input" | "previous" | "profile"> {
  /** Hears of each free choice in a worked solution, and may make it in place of the target's habit. */
  either?<Choice>(freedom: string, choices: readonly Choice[]): Choice | undefined;
}

/** A wrong implementation. */
export type Model = (request: Request) => Fields;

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

const OTHER_CHOICES = 12;

/** Whether the model differs from the target only in entries where its own answer depends on how ties fall. */
function isLeftToTies(spec: OperationSpec, model: Model, one: Case, output: Fields): boolean {
  let isFree = false;
  const either: Request["either"] = (_, choices) => {
    isFree ||= choices.length > 1;
    return undefined;
  };
  const own = outputOf(spec, impersonate(model, { ...one, either }));
  const entriesOf = (answer: Fields): unknown[] => {
    const fields = canonical(spec, answer);
    return leavesOf(Object.keys(output).map((name) => (own?.[name] === undefined ? undefined : fields[name])));
  };
  if (!own) return false;
  const ours = entriesOf(own);
  const apartIn = (answer: Fields): number[] =>
    entriesOf(answer).flatMap((value, i) =>
      gap(value, ours[i]) > one.profile.tolerance * sizeOfValues(value) ? i : [],
    );
  const otherChoices = Array.from({ length: isFree ? OTHER_CHOICES : 0 }, (_, seed): Model => {
    const random = xoroshiro128plus(seed);
    random.jump();
    return (request) =>
      model({ ...request, either: (_, choices) => choices[uniformInt(random, 0, Math.max(0, choices.length - 1))] });
  });
  let unexplained = apartIn(output);
  for (const other of unexplained.length > 0 ? [...otherChoices, ...mirrorsOf(spec, one as Request, model)] : []) {
    const loose = new Set(apartIn(outputOf(spec, impersonate(other, one)) ?? own));
    unexplained = unexplained.filter((i) => !loose.has(i));
    if (unexplained.length === 0) return true;
  }
  return false;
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
      return output && !pinned(spec, one, output) && isLeftToTies(spec, seen, one, output) ? undefined : false;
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
