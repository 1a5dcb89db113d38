/** The methods of diagnosis, each after those that say more. */
import { show } from "../../core/show.js";
import { blankSheet } from "../working/lines.js";
import { effortOf } from "../working/slips.js";
import { type Bench, type Case, caseOf, type FailedCase, hasFailed, isQuick, type Probe } from "./bench.js";
import { stopsShort } from "./convergence.js";
import { endsTooSoon, ignoresAnInput, mixesQueries } from "./dependence.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import type { Experiment } from "./experiment.js";
import { changesBetweenCalls, dependsOnTheLastCall, keepsState } from "./history.js";
import { observe } from "./observations.js";
import { twoAtOnce } from "./pairs.js";
import { needsKinderInput } from "./rescues.js";
import { shrink } from "./shrink.js";
import type { Suspect } from "./suspect.js";
import { bestSuspects, diagnosisFrom, type Evidence } from "./weigh.js";

const MOST_FAILURES_FIRST = 8;
const MOST_IN_THE_SIEVE = 4;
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

/** The failures by the effort of working them, and as many of the first as every slip can be tried on. */
async function quickestFirst(
  bench: Bench,
  all: readonly FailedCase[],
  slips: number,
): Promise<Record<"failures" | "sieve", FailedCase[]>> {
  const { spec, tested } = bench;
  const working = await spec.working();
  const weighed = (one: FailedCase): { one: FailedCase; effort: number } => ({
    one,
    effort: isQuick(spec, one.input)
      ? effortOf(working, one.input, blankSheet(spec, one.input, one.profile))
      : Number.MAX_VALUE,
  });
  const sorted = all.map(weighed).sort((a, b) => a.effort - b.effort || 0);
  let left = MOST_EFFORT / slips;
  const isAffordable = ({ effort }: { effort: number }): boolean => {
    left -= effort;
    return left >= 0;
  };
  const shrinkable = sorted.find(({ one }) => one.check.shrinks)?.one;
  const isTooMuch = sorted.slice(0, 2).reduce((sum, { effort }) => sum + effort, 0) > left;
  const shrunk =
    isTooMuch &&
    shrinkable &&
    bench.mayAsk() &&
    (await shrink(tested, shrinkable.check, shrinkable.outcome, () => true, bench.options.signal));
  const first = shrunk ? [weighed(caseOf(tested, shrinkable.check, shrunk)), ...sorted] : sorted;
  return {
    failures: sorted.map(({ one }) => one),
    sieve: first
      .slice(0, MOST_IN_THE_SIEVE)
      .filter(isAffordable)
      .map(({ one }) => one),
  };
}

/** A mistake in the code for one value of a setting, such as one metric, leaves the answers for the others right. */
async function inOneBranch(
  bench: Bench,
  groups: readonly Suspect[][],
  evidence: Evidence,
): Promise<Diagnosis | undefined> {
  const cases = [...evidence.failures, ...evidence.others];
  const failed = cases.filter(hasFailed);
  const [name, value] =
    Object.entries(failed[0].input).find(
      ([name, value]) =>
        typeof value === "string" &&
        failed.every(({ input }) => input[name] === value) &&
        cases.some(({ input }) => input[name] !== value),
    ) ?? [];
  if (name === undefined) return undefined;
  const isIn = ({ input }: Probe): boolean => input[name] === value;
  const narrowed = { ...bench, probes: bench.probes.filter(isIn) };
  const diagnosis = diagnosisFrom(
    await bestSuspects(narrowed, groups, { ...evidence, others: evidence.others.filter(isIn) }),
  );
  return (
    diagnosis && {
      ...diagnosis,
      likelyCause: `where ${name} is ${show(value)}, ${diagnosis.likelyCause}`,
      explains: (one) => isIn(one) && diagnosis.explains(one),
    }
  );
}

/** A suspect that gives the same wrong answers or, with `mayBeTwo`, two that do so together. */
export async function reproduced(
  bench: Bench,
  groups: readonly Suspect[][],
  evidence: Evidence,
  mayBeTwo = false,
): Promise<Diagnosis | undefined> {
  if (evidence.failures[0].outcome.kind === "mutation") return changedArgument(evidence.failures);
  const [faults, misreadings, slips] = groups;
  const { failures, sieve } = await quickestFirst(bench, evidence.failures, slips.length);
  const affordable = [faults, misreadings, sieve.length > 0 ? slips : []];
  const ordered = {
    ...evidence,
    sieve: sieve.length > 0 ? sieve : failures.slice(0, MOST_IN_THE_SIEVE),
    failures: failures.slice(0, MOST_FAILURES_FIRST),
    others: [...failures.slice(MOST_FAILURES_FIRST), ...evidence.others],
  };
  const single =
    diagnosisFrom(await bestSuspects(bench, affordable, ordered)) ?? (await inOneBranch(bench, affordable, ordered));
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
      ? [
          unconverged,
          dependsOnTheLastCall,
          keepsState,
          endsTooSoon,
          mixesQueries,
          needsKinderInput,
          related,
          ignoresAnInput,
          changesBetweenCalls,
        ]
      : [keepsState, needsKinderInput, unconverged];
  for (const experiment of experiments) {
    const diagnosis = await experiment(bench, failures);
    if (diagnosis) return diagnosis;
  }
  return statedByCheck(failures) ?? observation;
}
