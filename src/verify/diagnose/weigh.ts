/**
 * Weighs suspects against the target's answers. One failing input says little, since many mistakes give the same wrong
 * label. So a suspect must also foretell the target on other inputs: where it fails, and where it does not.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Bench, type Case, type FailedCase, hasFailed, hasPassed } from "./bench.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { hasValues } from "./likeness.js";
import type { Suspect } from "./suspect.js";

const LEAST_EXPLAINED = 4;
const ENOUGH_EXPLAINED = 12;
const MOST_PREDICTIONS = 16;
/** Not all: a solver may stop short on a few inputs, and ties can fall in ways that no mirror shows. */
const LEAST_SHARE = 0.85;
/** Where mistakes in more steps than this give the same answers, the answers point to none of them. */
const MOST_RIVALS = 3;

export interface Upheld {
  readonly suspect: Suspect;
  /** How many failures it reproduces, and the share of its predictions that came true. */
  readonly explained: number;
  readonly share: number;
}

export interface Evidence {
  /** The failures to be explained, smallest first. */
  readonly failures: readonly FailedCase[];
  /** Further replies, right and wrong, that the cause must fit. */
  readonly others: readonly Case[];
  /** Whether a failure is known to have another cause. */
  isExplained?(failure: FailedCase): boolean;
}

async function weigh(
  bench: Bench,
  suspect: Suspect,
  { failures, others, isExplained }: Evidence,
): Promise<Upheld | undefined> {
  const tally = { explained: 0, withValues: 0, missed: 0, open: 0 };
  const isHopeless = (): boolean => tally.missed > 1 + tally.explained / 4 || tally.open > 8 + 3 * tally.explained;
  function count(one: Case | undefined): void {
    if (!one || (hasFailed(one) ? isExplained?.(one) : !hasPassed(one))) return;
    const fits = suspect.fits(one);
    if (fits === false) tally.missed++;
    else if (hasFailed(one) && !fits) tally.open++;
    else if (hasFailed(one)) {
      tally.explained++;
      tally.withValues += Number(hasValues(one.reply));
    }
  }

  for (const one of failures) {
    count(one);
    if (isHopeless()) return undefined;
  }
  if (tally.explained === 0 || tally.missed > tally.explained / 4) return undefined;
  for (const one of others) {
    count(one);
    if (isHopeless()) return undefined;
  }
  // A rare mistake needs inputs that are chosen for it.
  const seen = new Set(others.map(({ input }) => input));
  let asked = 0;
  for (const probe of bench.probes) {
    if (tally.explained >= ENOUGH_EXPLAINED || asked === MOST_PREDICTIONS || isHopeless()) break;
    const isInScope = probe.check.tier === "core" || failures[0].check.tier !== "core" || probe.check.tier === "edge";
    if (!isInScope || seen.has(probe.input) || !suspect.failsOn({ ...probe, previous: bench.tested.latest })) continue;
    asked++;
    count(await bench.askOnce(probe));
  }
  const { explained, withValues, missed } = tally;
  const share = explained / (explained + missed);
  // Any slip can end in an exception or a NaN, so only a fault that is known to end so is named by one.
  const isTelling = withValues >= LEAST_EXPLAINED || (suspect.cause.kind === "fault" && missed === 0);
  return explained >= LEAST_EXPLAINED && share >= LEAST_SHARE && isTelling ? { suspect, explained, share } : undefined;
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
    const [first] = upheld.sort((a, b) => b.share - a.share || b.explained - a.explained);
    if (!first || first.share <= (best[0]?.share ?? 0)) continue;
    const equals = upheld.filter(({ share, explained }) => share === first.share && explained === first.explained);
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
    explains: (failure) => suspect.fits(failure),
  };
}
