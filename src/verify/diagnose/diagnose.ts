/**
 * Names the cause of a check's failures. spec/guide/causes.md describes the methods.
 *
 * The causes of an operation's failures on ordinary inputs are sought once. Most checks fail for one of those, and only
 * the others are looked into on their own.
 */
import type { Check } from "../../core/check.js";
import type { SurveyOptions } from "../run/survey.js";
import type { Failure, OperationUnderTest } from "../run/trial.js";
import { type Bench, benchFor, type Case, caseOf, type FailedCase, hasFailed } from "./bench.js";
import { declarationFor } from "./declarations.js";
import type { Diagnosis } from "./diagnosis.js";
import { keepsState } from "./history.js";
import { observed, reproduced, statedByCheck } from "./methods.js";
import { needsKinderInput } from "./rescues.js";
import { kindOf } from "./shrink.js";
import type { Suspect } from "./suspect.js";
import { suspectsOf } from "./suspects.js";

/** With fewer failures of a kind on ordinary inputs, each check's own say more. */
const LEAST_ORDINARY_FAILURES = 4;

interface Inquiry {
  readonly bench: Bench;
  readonly suspects: readonly Suspect[][];
  /** Each kind of failure that is common on ordinary inputs, with its cause if one was found. */
  readonly common: ReadonlyMap<string, Diagnosis | undefined>;
}

/** The cases that bear on one kind of failure. */
function bearingOn(kind: string, cases: readonly Case[]): Case[] {
  return cases.filter((one) => !hasFailed(one) || kindOf(one.outcome) === kind);
}

async function inquire(
  tested: OperationUnderTest,
  options: SurveyOptions,
  first: readonly FailedCase[],
): Promise<Inquiry> {
  const bench = await benchFor(tested, options);
  const suspects = await suspectsOf(bench, bench.ordinary.length > 0 ? bench.ordinary : first);
  const groups = [...Map.groupBy(bench.ordinary.filter(hasFailed), ({ outcome }) => kindOf(outcome))];
  const common = new Map<string, Diagnosis | undefined>();
  for (const [kind, failures] of groups.sort(([, a], [, b]) => b.length - a.length)) {
    if (failures.length < LEAST_ORDINARY_FAILURES) break;
    const passes = bench.ordinary.filter((one) => !hasFailed(one));
    const known = [...common.values()].find((cause) => failures.every((one) => cause?.explains(one)));
    const cause = known ?? (await reproduced(bench, suspects, { failures, others: passes }, true));
    common.set(kind, cause ?? (await observed(bench, failures, passes)));
  }
  return { bench, suspects, common };
}

async function causeOf(
  { bench, suspects, common }: Inquiry,
  failures: readonly FailedCase[],
  passes: readonly Case[],
): Promise<Diagnosis | undefined> {
  const [{ outcome, check }] = failures;
  if (outcome.shows && outcome.byRelation) return keepsState(bench, failures);
  const kind = kindOf(outcome);
  const isCommon = common.has(kind);
  // A mistake that spoils most answers may end in an exception on a few.
  const causes = isCommon
    ? [common.get(kind)]
    : [...common.values()].filter((cause) => failures.every((one) => cause?.explains(one)));
  const [usual] = causes;
  const isExplained = (one: FailedCase): boolean => usual !== undefined && usual.explains(one) !== false;
  const own = failures.filter((one) => !isExplained(one));
  if (2 * own.length <= failures.length) return usual;

  const others = bearingOn(kind, [...bench.ordinary, ...passes]);
  if (!isCommon) return (await reproduced(bench, suspects, { failures, others })) ?? observed(bench, failures, others);
  // Until the ordinary failures are understood, any other like them may be one more sign of the same fault.
  if (!usual || usual.causes[0].kind === "stage" || check.tier === "core") return undefined;
  const suspected = await reproduced(bench, suspects, { failures: own, others, isExplained });
  // Two descriptions of one mistake must not make two findings.
  if (suspected && others.filter(hasFailed).every((one) => suspected.explains(one) !== false)) return usual;
  return suspected ?? needsKinderInput(bench, own);
}

const inquiries = new WeakMap<object, Map<string, Promise<Inquiry>>>();

/** Diagnoses those of a check's failures that are of the same kind as the first. `passes` are of the same check. */
export async function diagnose(
  tested: OperationUnderTest,
  check: Check,
  found: readonly Failure[],
  passes: readonly Case[],
  options: SurveyOptions,
): Promise<Diagnosis | undefined> {
  const all = found.map((failure) => caseOf(tested, check, failure));
  const failures = all.filter(({ outcome }) => kindOf(outcome) === kindOf(found[0]));
  const inquiry = await inquiries
    .getOrInsert(options.series ?? tested, new Map())
    .getOrInsertComputed(check.op, () => inquire(tested, options, failures));
  const declared = await declarationFor(inquiry.bench, all);
  // The answers may be just what the author meant. A looser test, though, says less than the fault that needs it.
  if (declared && !declared.declare?.tolerance && !declared.declare?.labels) return declared;
  const diagnosis = (await causeOf(inquiry, failures, passes)) ?? statedByCheck(failures);
  const isWeak = !diagnosis || diagnosis.causes[0].kind === "stage";
  return declared && isWeak ? declared : diagnosis && { ...diagnosis, declare: declared?.declare };
}
