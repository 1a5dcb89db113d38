/** The methods of diagnosis, each after those that say more. */
import { blankSheet } from "../working/lines.js";
import { effortOf } from "../working/slips.js";
import { type Bench, type Case, type FailedCase, isQuick } from "./bench.js";
import { stopsShort } from "./convergence.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { changesBetweenCalls, type Experiment, ignoresAnInput, keepsState, mixesQueries } from "./experiments.js";
import { observe } from "./observations.js";
import { twoAtOnce } from "./pairs.js";
import { needsKinderInput } from "./rescues.js";
import type { Suspect } from "./suspect.js";
import { bestSuspects, diagnosisFrom, type Evidence, FIRST_FEW } from "./weigh.js";

const MOST_FAILURES_FIRST = 8;
/** The numbers that all slips together may work out in their first sieve, which takes about two seconds. */
const MOST_EFFORT = 6e6;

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
export function statedByCheck(failures: readonly FailedCase[]): Diagnosis | undefined {
  const [{ shows }] = failures.map(({ outcome }) => outcome);
  if (!shows || failures.some(({ outcome }) => outcome.shows !== shows)) return undefined;
  return {
    causes: [{ kind: "experiment", name: shows }],
    likelyCause: shows,
    evidence: `That shows ${onInputs(failures.length, failures.length)}.`,
    explains: ({ outcome }) => outcome.shows === shows,
  };
}

/** A suspect that gives the same wrong answers or, with `mayBeTwo`, two that do so together. */
export async function reproduced(
  bench: Bench,
  groups: readonly Suspect[][],
  evidence: Evidence,
  mayBeTwo = false,
): Promise<Diagnosis | undefined> {
  if (evidence.failures[0].outcome.kind === "mutation") return changedArgument(evidence.failures);
  const { spec } = bench;
  const working = await spec.working();
  const efforts = evidence.failures.map((one) => {
    const sheet = blankSheet(spec, one.input, one.profile);
    return { one, effort: isQuick(spec, one.input) ? effortOf(working, one.input, sheet) : Number.MAX_VALUE };
  });
  const failures = efforts.sort((a, b) => a.effort - b.effort || 0).map(({ one }) => one);
  const [faults, misreadings, slips] = groups;
  const isAffordable =
    slips.length * efforts.slice(0, FIRST_FEW).reduce((sum, { effort }) => sum + effort, 0) <= MOST_EFFORT;
  const affordable = [faults, misreadings, isAffordable ? slips : []];
  const ordered = {
    ...evidence,
    failures: failures.slice(0, MOST_FAILURES_FIRST),
    others: [...failures.slice(MOST_FAILURES_FIRST), ...evidence.others],
  };
  const single = diagnosisFrom(await bestSuspects(bench, affordable, ordered));
  return single ?? (mayBeTwo ? twoAtOnce(bench, affordable, ordered) : undefined);
}

/** What can be found out without a suspect. */
export async function observed(
  bench: Bench,
  failures: readonly FailedCase[],
  others: readonly Case[],
): Promise<Diagnosis | undefined> {
  const observation = await observe(bench, failures, others);
  const unconverged: Experiment = async () => (observation?.isBroken ? undefined : stopsShort(bench, failures, others));
  const related: Experiment = async () => (observation?.causes[0].kind === "relation" ? observation : undefined);
  // On hard data much else goes wrong by the way, so the data is the first thing to ask about.
  const experiments =
    failures[0].check.tier === "core"
      ? [unconverged, keepsState, mixesQueries, needsKinderInput, related, ignoresAnInput, changesBetweenCalls]
      : [keepsState, needsKinderInput, unconverged];
  for (const experiment of experiments) {
    const diagnosis = await experiment(bench, failures);
    if (diagnosis) return diagnosis;
  }
  return statedByCheck(failures) ?? observation;
}
