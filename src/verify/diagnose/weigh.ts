/**
 * Weighs suspects against the target's answers. One failing input says little, since many mistakes give the same wrong
 * label. So a suspect must also foretell the target on other inputs: where it fails, and where it does not.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import { gap, leavesOf, sizeOfValues } from "../answers/values.js";
import { MOST_ODDITY } from "../working/slips.js";
import { type Bench, type Case, type FailedCase, hasFailed, hasPassed, isQuick } from "./bench.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { comparedOf, hasValues } from "./likeness.js";
import { kindOf } from "./shrink.js";
import type { Suspect } from "./suspect.js";

const LEAST_EXPLAINED = 4;
/** Where the wrong answers are labels or whole numbers, which two mistakes often share. */
const LEAST_EXPLAINED_IF_DISCRETE = 6;
const ENOUGH_EXPLAINED = 12;
const MOST_PREDICTIONS = 20;
/** Not all: a solver may stop short on a few inputs, and ties can fall in ways that no mirror shows. */
const LEAST_SHARE = 0.85;
/** Where many wrong answers are reproduced to several digits, which chance does not do. */
const LEAST_SHARE_IF_PRECISE = 0.7;
/** Where mistakes in more steps than this give the same answers, the answers point to none of them. */
const MOST_RIVALS = 3;
/** By this much a suspect must fit better than one of an earlier group, unless it fits every answer. */
const LEAST_GAIN = 0.1;

export interface Upheld {
  readonly suspect: Suspect;
  /** How many failures it reproduces, and the share of its predictions that came true. */
  readonly explained: number;
  readonly share: number;
  /** Whether it leaves many cases to ties. */
  readonly isDoubtful: boolean;
}

export interface Evidence {
  /** The failures to be explained, smallest first. */
  readonly failures: readonly FailedCase[];
  /** A few failures that are quick to work. A suspect that reproduces none of them is dropped at once. */
  readonly sieve?: readonly FailedCase[];
  /** Further replies, right and wrong, that the cause must fit. */
  readonly others: readonly Case[];
  /** Whether a failure is known to have another cause. */
  isExplained?(failure: FailedCase): boolean;
}

/** Whether a wrong field holds a number that is not whole. */
function hasFractions({ spec }: Bench, one: FailedCase): boolean {
  const { got, right } = comparedOf(spec, one);
  const isWrong = (name: string): boolean =>
    name === one.outcome.field || gap(got[name], right[name]) > one.profile.tolerance * sizeOfValues(got[name]);
  const values = leavesOf(Object.keys(got).flatMap((name) => (name in right && isWrong(name) ? [got[name]] : [])));
  return values.some((value) => Number.isFinite(value) && !Number.isInteger(value));
}

async function weigh(
  bench: Bench,
  suspect: Suspect,
  { failures, others, isExplained, sieve = failures }: Evidence,
): Promise<Upheld | undefined> {
  const tally = { explained: 0, withValues: 0, withFractions: 0, missed: 0, open: 0 };
  const values = new Set<unknown>();
  const isHopeless = (): boolean =>
    tally.missed > 2 + tally.withFractions / 2 + tally.explained / 8 || tally.open > 8 + 3 * tally.explained;
  const isOfAnotherCause = (one: FailedCase): boolean =>
    kindOf(one.outcome) !== kindOf(failures[0].outcome) || isExplained?.(one) === true;
  function count(one: Case | undefined): void {
    if (!one || (hasFailed(one) ? isOfAnotherCause(one) : !hasPassed(one))) return;
    const fits = suspect.fits(one);
    if (fits === false) tally.missed++;
    else if (!fits && (hasFailed(one) || suspect.cause.kind !== "misreading")) tally.open++;
    else if (hasFailed(one)) {
      tally.explained++;
      for (const value of leavesOf(comparedOf(bench.spec, one).got[one.outcome.field as string])) values.add(value);
      tally.withValues += Number(hasValues(one.reply));
      tally.withFractions += Number(hasFractions(bench, one));
    }
  }

  if (!sieve.some((one) => suspect.mayReproduce(one))) return undefined;
  for (const one of failures) {
    count(one);
    if (isHopeless()) return undefined;
  }
  if (tally.explained === 0 || tally.missed > tally.explained) return undefined;
  for (const one of others) {
    count(one);
    if (isHopeless()) return undefined;
  }
  // A model that depends on the order of the rows leaves nearly every case open, and matches the rest by chance.
  const doubts = suspect.cause.kind === "misreading" ? 0 : tally.open;
  // A rare mistake needs inputs that are chosen for it.
  const seen = new Set(others.map(({ input }) => input));
  let asked = 0;
  for (const probe of bench.probes) {
    if (tally.explained >= ENOUGH_EXPLAINED || asked === MOST_PREDICTIONS || isHopeless()) break;
    const isInScope = probe.check.tier === "core" || failures[0].check.tier !== "core" || probe.check.tier === "edge";
    if (
      !isInScope ||
      (suspect.step && !isQuick(bench.spec, probe.input)) ||
      seen.has(probe.input) ||
      !suspect.failsOn({ ...probe, previous: bench.tested.latest })
    )
      continue;
    asked++;
    count(await bench.askOnce(probe));
  }
  const { explained, withValues, withFractions, missed } = tally;
  const share = explained / (explained + missed);
  // Many slips end in an exception, a NaN or a constant, so only a fault that is known to end so is named by one.
  const isTelling =
    (withValues >= LEAST_EXPLAINED && values.size > 1) || (suspect.cause.kind === "fault" && missed === 0);
  const isEnough =
    withFractions >= LEAST_EXPLAINED + doubts / 2 ||
    explained >= Math.max(LEAST_EXPLAINED_IF_DISCRETE + doubts + 4 * missed, 2 * doubts);
  const isFarFetched = suspect.cause.kind === "slip" && suspect.oddity === MOST_ODDITY && missed > 0;
  return !isFarFetched &&
    isEnough &&
    isTelling &&
    share >= (withFractions >= 2 * LEAST_EXPLAINED ? LEAST_SHARE_IF_PRECISE : LEAST_SHARE)
    ? { suspect, explained, share, isDoubtful: 2 * doubts > explained }
    : undefined;
}

/** The best fitting suspects, all of one group. A later group is tried unless an earlier one fits every answer. */
export async function bestSuspects(bench: Bench, groups: readonly Suspect[][], evidence: Evidence): Promise<Upheld[]> {
  let best: Upheld[] = [];
  for (const group of groups) {
    const upheld: Upheld[] = [];
    for (const suspect of group) {
      // Trying a suspect may wait for nothing, so give signals and timers their turn.
      if (bench.options.signal) await nextTurn();
      if (bench.options.signal?.aborted) return [];
      upheld.push(...[(await weigh(bench, suspect, evidence)) ?? []].flat());
    }
    const order = (a: Upheld, b: Upheld): number => b.share - a.share || Number(a.isDoubtful) - Number(b.isDoubtful);
    const [first] = upheld.sort((a, b) => order(a, b) || (a.suspect.oddity ?? 0) - (b.suspect.oddity ?? 0));
    if (!first || first.share < Math.min(1, (best[0]?.share ?? 0) + LEAST_GAIN)) continue;
    const equals = upheld.filter((one) => order(one, first) === 0 && one.suspect.oddity === first.suspect.oddity);
    const rivals = [...Map.groupBy(equals, ({ suspect }) => suspect.step ?? suspect.likelyCause).values()];
    if (rivals.length <= MOST_RIVALS) best = rivals.map(([one]) => one);
    if (best[0]?.share === 1) break;
  }
  return best;
}

export function diagnosisFrom(upheld: readonly Upheld[]): Diagnosis | undefined {
  if (upheld.length === 0) return undefined;
  const [{ suspect, explained, share }, ...rivals] = upheld;
  const orElse = rivals.map(({ suspect: { cause, likelyCause } }) =>
    cause.kind === "slip" ? `, or when ${cause.name}` : `; or else ${likelyCause}`,
  );
  const cures = upheld.map((one) => one.suspect.cure).slice(0, suspect.cause.kind === "slip" ? 1 : undefined);
  return {
    causes: upheld.map((one) => one.suspect.cause),
    likelyCause: suspect.likelyCause + orElse.join(""),
    cure: cures.join(" Or else: "),
    evidence: `${suspect.claim} ${onInputs(explained, Math.round(explained / share))}.`,
    // Where the mistake spoils the answer too, a second one cannot be told from it.
    explains(failure) {
      const fits = suspect.fits(failure);
      return fits === false && suspect.failsOn(failure) ? undefined : fits;
    },
  };
}
