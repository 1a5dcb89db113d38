/**
 * Names the cause of a check's failures. spec/guide/causes.md describes the methods.
 *
 * The cause of an operation's failures on ordinary inputs is sought once. Most checks fail for that cause, and only
 * the others are looked into on their own.
 */
import type { Check } from "../../core/check.js";
import type { SurveyOptions } from "../run/survey.js";
import { type Failure, isFatal, type OperationUnderTest } from "../run/trial.js";
import { type Bench, benchFor, type Case, caseOf, type FailedCase, hasFailed, isQuick } from "./bench.js";
import { stopsShort } from "./convergence.js";
import { declarationFor } from "./declarations.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { changesBetweenCalls, ignoresAnInput, keepsState, mixesQueries } from "./experiments.js";
import { observe } from "./observations.js";
import { twoAtOnce } from "./pairs.js";
import { needsKinderNumbers } from "./rescues.js";
import { sizeOf } from "./shrink.js";
import type { Suspect } from "./suspect.js";
import { suspectsOf } from "./suspects.js";
import { bestSuspects, diagnosisFrom, type Evidence } from "./weigh.js";

/** With fewer failures on ordinary inputs, each check's own say more. */
const LEAST_ORDINARY_FAILURES = 4;
const MOST_FAILURES_FIRST = 8;

interface Inquiry {
  readonly bench: Bench;
  readonly suspects: readonly Suspect[][];
  /** Whether it fails on ordinary inputs, and why. */
  readonly isWidespread: boolean;
  readonly ordinaryCause?: Diagnosis;
}

function smallestFirst(cases: readonly FailedCase[]): FailedCase[] {
  return cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

function changedArgument([{ outcome }]: readonly FailedCase[]): Diagnosis {
  return {
    causes: [{ kind: "experiment", name: `changes ${outcome.field}` }],
    likelyCause: `the target changes the caller's ${outcome.field} in place`,
    cure: `Copy ${outcome.field}, and each row in it, before you change it.`,
    evidence: "The answer is right, but the argument is not as it was sent.",
    explains: ({ reply }) => reply.kind === "output" && Boolean(reply.changed?.length),
  };
}

/** Some checks and judges know what their failure shows. */
function statedByCheck(failures: readonly FailedCase[]): Diagnosis | undefined {
  const [{ shows }] = failures.map(({ outcome }) => outcome);
  if (!shows || failures.some(({ outcome }) => outcome.shows !== shows)) return undefined;
  return {
    causes: [{ kind: "experiment", name: shows }],
    likelyCause: shows,
    evidence: `That shows ${onInputs(failures.length, failures.length)}.`,
    explains: ({ outcome }) => outcome.shows === shows,
  };
}

async function reproduced(
  bench: Bench,
  suspects: readonly Suspect[][],
  evidence: Evidence,
): Promise<Diagnosis | undefined> {
  if (evidence.failures.every(({ outcome }) => outcome.kind === "mutation")) return changedArgument(evidence.failures);
  // Slips are too many to try on an input that stays large.
  const affordable = isQuick(bench.spec, evidence.failures[0].input) ? suspects : suspects.slice(0, -1);
  return diagnosisFrom(await bestSuspects(bench, affordable, evidence));
}

/** What can be found out without a suspect. */
async function observed(
  bench: Bench,
  failures: readonly FailedCase[],
  others: readonly Case[],
): Promise<Diagnosis | undefined> {
  const observation = await observe(bench, failures, others);
  const unconverged = observation?.isBroken ? undefined : stopsShort(bench, failures, others);
  if (unconverged) return unconverged;
  for (const experiment of [keepsState, mixesQueries, needsKinderNumbers]) {
    const diagnosis = await experiment(bench, failures);
    if (diagnosis) return diagnosis;
  }
  if (observation?.causes[0].kind === "relation") return observation;
  return (
    (await ignoresAnInput(bench, failures)) ??
    (await changesBetweenCalls(bench, failures)) ??
    statedByCheck(failures) ??
    observation
  );
}

async function inquire(
  tested: OperationUnderTest,
  options: SurveyOptions,
  first: readonly FailedCase[],
): Promise<Inquiry> {
  const bench = await benchFor(tested, options);
  const { ordinary } = bench;
  const suspects = await suspectsOf(bench, ordinary.length > 0 ? ordinary : first);
  const failed = ordinary.filter(hasFailed);
  // The commonest kind of failure is taken on its own, since an exception on a few inputs may be another fault.
  const [alike = []] = [...Map.groupBy(failed, ({ outcome }) => outcome.kind).values()].sort(
    (a, b) => b.length - a.length,
  );
  if (alike.length < LEAST_ORDINARY_FAILURES || failed.some(({ outcome }) => isFatal(outcome)))
    return { bench, suspects, isWidespread: false };
  const failures = alike.slice(0, MOST_FAILURES_FIRST);
  const others = ordinary.filter(
    (one) => !failures.includes(one as FailedCase) && (!hasFailed(one) || alike.includes(one)),
  );
  const evidence = { failures: smallestFirst(failures), others };
  const ordinaryCause =
    (await reproduced(bench, suspects, evidence)) ??
    (await twoAtOnce(bench, suspects, evidence)) ??
    (await observed(bench, alike, ordinary));
  return { bench, suspects, isWidespread: true, ordinaryCause };
}

const inquiries = new WeakMap<OperationUnderTest, Promise<Inquiry>>();

/** `passes` are inputs of the same check that passed. */
export async function diagnose(
  tested: OperationUnderTest,
  check: Check,
  found: readonly Failure[],
  passes: readonly Case[],
  options: SurveyOptions,
): Promise<Diagnosis | undefined> {
  if (found.some(isFatal)) return undefined;
  const failures = smallestFirst(found.map((failure) => caseOf(tested, check, failure)));
  const inquiry = await inquiries.getOrInsertComputed(tested, () => inquire(tested, options, failures));
  const { bench, suspects, isWidespread, ordinaryCause } = inquiry;

  async function cause(): Promise<Diagnosis | undefined> {
    if (failures[0].outcome.shows && failures[0].outcome.byRelation) return keepsState(bench, failures);
    const contrary = failures.filter((one) => ordinaryCause?.explains(one) === false).length;
    if (ordinaryCause && 2 * contrary <= failures.length) return ordinaryCause;
    const isExplained = (one: FailedCase): boolean =>
      ordinaryCause !== undefined && ordinaryCause.explains(one) !== false;
    const own = failures.filter((one) => !isExplained(one));
    const others = [...bench.ordinary, ...passes];
    const mayBeAnother = !isWidespread || (ordinaryCause && check.tier !== "core");
    const suspected =
      mayBeAnother || own[0].outcome.kind === "mutation"
        ? await reproduced(bench, suspects, { failures: own, others, isExplained })
        : undefined;
    // Two descriptions of one mistake must not make two findings.
    const ordinaryFailures = bench.ordinary.filter(hasFailed);
    if (suspected && ordinaryCause && ordinaryFailures.every((one) => suspected.explains(one) !== false))
      return ordinaryCause;
    if (suspected || !isWidespread) return suspected ?? observed(bench, own, others);
    // Until the ordinary failures are understood, any other may be one more sign of them.
    return ordinaryCause && ordinaryCause.causes[0].kind !== "stage" ? needsKinderNumbers(bench, own) : undefined;
  }

  const declared = await declarationFor(bench, failures);
  // The answers may be just what the author meant. A looser test, though, says less than the fault that needs it.
  if (declared && !declared.declare?.tolerance && !declared.declare?.labels) return declared;
  const diagnosis = (await cause()) ?? statedByCheck(failures);
  const isWeak = !diagnosis || diagnosis.causes[0].kind === "stage";
  return declared && isWeak ? declared : diagnosis && { ...diagnosis, declare: declared?.declare };
}
