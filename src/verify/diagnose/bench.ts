/**
 * Where diagnosis puts its questions to one operation of a target. Its inputs are drawn from all of the operation's
 * checks, so a cause does not depend on the run's filter, or on which check failed first.
 */
import { admit, unaccepted } from "../../core/admit.js";
import { measure } from "../../core/axes.js";
import type { Check, OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import { leavesOf } from "../answers/values.js";
import type { SurveyOptions } from "../run/survey.js";
import {
  type Exchange,
  exchange,
  type Failure,
  isFatal,
  type OperationUnderTest,
  type Outcome,
  outcomeOf,
  profileFor,
} from "../run/trial.js";
import { sizeOf } from "./shrink.js";

/** An input, and the terms on which it is judged. */
export interface Probe {
  readonly input: Fields;
  readonly check: Check;
  readonly profile: Profile;
}

/** A probe with the target's reply to it. */
export interface Case extends Probe, Exchange {
  readonly outcome: Outcome;
}

export interface FailedCase extends Case {
  readonly outcome: Failure;
}

export interface Bench {
  readonly tested: OperationUnderTest;
  readonly spec: OperationSpec;
  readonly options: SurveyOptions;
  readonly checks: readonly Check[];
  /** Small inputs from every check, taken in turns so that any first few are varied. */
  readonly probes: readonly Probe[];
  /** The target's replies to the first of the `core` probes. */
  readonly ordinary: readonly Case[];
  /** False once the target has been lost or has taken too long. */
  mayAsk(): boolean;
  giveUp(): void;
  /** Asks anew. Undefined if the input is not for this target, or if no more may be asked. */
  ask(probe: Probe): Promise<Case | undefined>;
  /** Asks only the first time. */
  askOnce(probe: Probe): Promise<Case | undefined>;
}

const PROBES_A_PROPERTY = { core: 50, edge: 25, numerics: 25 };
const MOST_VALUES_KEPT = 100_000;
const ORDINARY_CASES = 48;
const MOST_ORDINARY_CASES = 240;
/** Where only a few of those fail, more are sent until this many have. */
const ENOUGH_FAILURES = 20;
/** Hundreds of suspects may each be run on a probe, and some take time that is cubic in the rows. */
const MOST_QUICK_ROWS = 40;
const MOST_PROBE_CHARACTERS = 3000;
/** Counts of requests keep a run repeatable. This limit on an operation's replies is for targets too slow to reach them. */
const MOST_MILLISECONDS = 20_000;

export function isQuick({ contract }: OperationSpec, input: Fields): boolean {
  const rows = measure(contract.inputShape, input).axes.get("rows")?.length ?? 0;
  return rows <= MOST_QUICK_ROWS && sizeOf({ input }) <= MOST_PROBE_CHARACTERS;
}

/** Whether a failure can be studied: its process is still there, and its answer is not too large to keep. */
export function isFit(failure: Failure): boolean {
  const { reply } = failure;
  return !isFatal(failure) && (reply.kind !== "output" || leavesOf(reply.output).length <= MOST_VALUES_KEPT);
}

export function hasFailed(one: Case | undefined): one is FailedCase {
  return one?.outcome.status === "fail";
}

export function hasPassed(one: Case | undefined): boolean {
  return one?.outcome.status === "pass";
}

export function caseOf(tested: OperationUnderTest, check: Check, failure: Failure): FailedCase {
  const { input, previous, reply } = failure;
  return { input, previous, reply, check, profile: profileFor(tested, check), outcome: failure };
}

function probesOf(tested: OperationUnderTest, checks: readonly Check[], seed: number): Probe[] {
  const ranked = checks.flatMap((check) => {
    const profile = profileFor(tested, check);
    const probes: (Probe & { turn: number })[] = [];
    let tooLarge = 0;
    for (const drawn of unaccepted(check.needs, profile)
      ? []
      : check.cases(profile, seed + 1, PROBES_A_PROPERTY[check.tier])) {
      const admission = admit(tested.spec.contract, drawn, profile);
      if (!("input" in admission)) continue;
      if (sizeOf(admission) <= MOST_PROBE_CHARACTERS)
        probes.push({ ...admission, check, profile, turn: probes.length });
      else if (++tooLarge > 2 + 2 * probes.length) break;
    }
    return probes;
  });
  return ranked.sort((a, b) => a.turn - b.turn);
}

export async function benchFor(tested: OperationUnderTest, options: SurveyOptions): Promise<Bench> {
  const { spec } = tested;
  const checks = await (spec.probes?.() ?? spec.checks());
  const probes = probesOf(tested, checks, options.seed);
  const answered = new Map<Probe, Case | undefined>();
  // Answers that were given beforehand come with no checks to draw on, and no target to ask.
  let milliseconds = checks.length > 0 ? MOST_MILLISECONDS : 0;

  async function ask({ input: wanted, check, profile }: Probe): Promise<Case | undefined> {
    const isValid = milliseconds > 0 && "value" in readInput(spec.contract, wanted);
    const admission = isValid ? admit(spec.contract, wanted, profile) : undefined;
    if (!admission || !("input" in admission)) return undefined;
    const started = performance.now();
    const exchanged = await exchange(tested, check, admission.input);
    milliseconds -= performance.now() - started;
    const outcome = outcomeOf(spec, profile, exchanged);
    if (outcome.status !== "fail" || isFit(outcome)) return { ...exchanged, check, profile, outcome };
    milliseconds = 0;
    return undefined;
  }

  async function askOnce(probe: Probe): Promise<Case | undefined> {
    if (!answered.has(probe)) answered.set(probe, await ask(probe));
    return answered.get(probe);
  }

  const ordinary: Case[] = [];
  for (const probe of probes.filter(({ check, input }) => check.tier === "core" && isQuick(spec, input))) {
    const failures = ordinary.filter(hasFailed).length;
    if (ordinary.length >= ORDINARY_CASES && (failures === 0 || failures >= ENOUGH_FAILURES)) break;
    if (ordinary.length === MOST_ORDINARY_CASES) break;
    const one = await askOnce(probe);
    if (one) ordinary.push(one);
  }
  function giveUp(): void {
    milliseconds = 0;
  }
  return { tested, spec, options, checks, probes, ordinary, ask, askOnce, giveUp, mayAsk: () => milliseconds > 0 };
}
