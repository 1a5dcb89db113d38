/**
 * Names the cause of a check's failures, where a known one accounts for all of them.
 *
 * One failing input says little: many faults give the same wrong label. So a suspect must also predict the target on
 * other inputs, which are drawn from all of the operation's checks whatever the run's filter is.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import { admit, unaccepted } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Cause } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import type { SurveyOptions } from "../run/survey.js";
import { exchange, type Failure, isFatal, type OperationUnderTest, outcomeOf, profileFor } from "../run/trial.js";
import { leavesOf } from "./likeness.js";
import { type Suspect, suspectsOf } from "./suspects.js";

export interface Diagnosis {
  readonly causes: readonly Cause[];
  readonly likelyCause: string;
  readonly cure: string;
  readonly evidence: string;
  /** Whether the cause accounts for a further failure too. */
  explains(failure: Failure): boolean;
}

const PROBES_A_PROPERTY = 25;
const MOST_PREDICTIONS = 16;
/** Enough that a wider fault, which fails on a sixth of the other inputs, nearly always shows more than twice. */
const MOST_PROBES_BEYOND = 48;
const MOST_FAILURES_BEYOND = 2;
const LEAST_FAILURES_EXPLAINED = 4;
/** Not all: a target that starts at random, or has a second fault, is wrong in its own way on some inputs. */
const LEAST_SHARE_EXPLAINED = 0.6;

/** An undeclared convention or a misreading shows on ordinary data, where nothing else should be wrong. */
const LEAST_SHARE_DECLARED = 0.9;
const MOST_ANSWERS_FOR_A_DECLARATION = 80;

interface Probe {
  readonly input: Fields;
  readonly profile: Profile;
}

/** How many further failures a suspect explains, and what share of those asked about. */
interface Support {
  readonly explained: number;
  readonly share: number;
}

/** What has been found out about one operation of one target. It does not depend on the check that first asked. */
interface ProbeCache {
  readonly probes: readonly Probe[];
  readonly support: Map<string, Support | undefined>;
}

/** A few inputs from each of the operation's checks, taken in turns so that any first few are varied. */
async function probesOf(tested: OperationUnderTest, seed: number): Promise<Probe[]> {
  const ranked = (await (tested.spec.probes?.() ?? tested.spec.checks())).flatMap((check) => {
    const profile = profileFor(tested, check);
    if (unaccepted(check.needs, profile)) return [];
    return [...check.cases(profile, seed + 1, PROBES_A_PROPERTY)].flatMap((drawn, turn) => {
      const admission = admit(tested.spec.contract, drawn, profile);
      return "input" in admission ? [{ input: admission.input, profile, turn }] : [];
    });
  });
  return ranked.sort((a, b) => a.turn - b.turn);
}

/** An error or a NaN looks the same whatever caused it. */
function hasValues({ reply }: Failure): boolean {
  return reply.kind === "output" && !leavesOf(reply.output).some((leaf) => leaf === "NaN" || leaf === null);
}

/** Asks the target where the suspect says that it will fail. */
async function testPredictions(
  tested: OperationUnderTest,
  check: Check,
  suspect: Suspect,
  probes: readonly Probe[],
): Promise<Support | undefined> {
  let [asked, explained, contradicted] = [0, 0, 0];
  const ordinary = probes.filter(({ profile }) => profile.tier === "core").slice(0, MOST_ANSWERS_FOR_A_DECLARATION);
  for (const { input, profile } of suspect.failsOn ? probes : ordinary) {
    if (asked === MOST_PREDICTIONS) break;
    if (suspect.failsOn?.({ input, previous: tested.latest }, profile) === false) continue;
    const exchanged = await exchange(tested, check, input);
    const outcome = outcomeOf(tested.spec, profile, exchanged);
    if (outcome.status === "fail" && isFatal(outcome)) return undefined;
    if (outcome.status === "fail") {
      asked++;
      explained += Number(suspect.accountsFor(outcome, profile));
    } else if (outcome.status === "pass" && suspect.isRuledOutBy(exchanged, profile)) {
      asked++;
      if (++contradicted > 1) return undefined;
    }
  }
  const share = asked === 0 ? 1 : explained / asked;
  return share < (suspect.failsOn ? LEAST_SHARE_EXPLAINED : LEAST_SHARE_DECLARED) ? undefined : { explained, share };
}

/**
 * Asks the target where a fault says that it will not fail. If it often fails there in the same way, the fault is at
 * most a part of the cause. Other tiers may show other faults, so they count only against an error or a NaN.
 */
async function failsBeyond(
  tested: OperationUnderTest,
  check: Check,
  suspect: Suspect,
  probes: readonly Probe[],
  like: Failure,
): Promise<boolean> {
  let [asked, failed] = [0, 0];
  for (const { input, profile } of probes) {
    if (asked === MOST_PROBES_BEYOND) break;
    if (hasValues(like) && profile.tier !== check.tier && profile.tier !== "core") continue;
    if (suspect.failsOn?.({ input, previous: tested.latest }, profile) !== false) continue;
    const outcome = outcomeOf(tested.spec, profile, await exchange(tested, check, input));
    asked++;
    // From the target's own start, the fault may fail where from its own it did not.
    if (outcome.status !== "fail" || (!isFatal(outcome) && suspect.accountsFor(outcome, profile))) continue;
    failed += Number(outcome.kind === like.kind && hasValues(outcome) === hasValues(like));
    if (isFatal(outcome) || failed > (hasValues(like) ? MOST_FAILURES_BEYOND : 1)) return true;
  }
  return false;
}

const probeCaches = new WeakMap<OperationUnderTest, ProbeCache>();

async function supportFor(
  tested: OperationUnderTest,
  check: Check,
  suspect: Suspect,
  like: Failure,
  seed: number,
): Promise<Support | undefined> {
  const cache = probeCaches.get(tested) ?? { probes: await probesOf(tested, seed), support: new Map() };
  probeCaches.set(tested, cache);
  const key = `${check.tier} ${like.kind} ${hasValues(like)} ${suspect.likelyCause} ${suspect.form}`;
  if (!cache.support.has(key)) {
    const support = await testPredictions(tested, check, suspect, cache.probes);
    const isPartial = support && suspect.failsOn && (await failsBeyond(tested, check, suspect, cache.probes, like));
    cache.support.set(key, isPartial ? undefined : support);
  }
  return cache.support.get(key);
}

export async function diagnose(
  tested: OperationUnderTest,
  check: Check,
  failures: readonly Failure[],
  { seed, signal }: SurveyOptions,
): Promise<Diagnosis | undefined> {
  if (failures.some(isFatal)) return undefined;
  const profile = profileFor(tested, check);
  const upheld: (Support & { suspect: Suspect })[] = [];
  for (const group of await suspectsOf(tested.spec, profile)) {
    for (const suspect of group) {
      // Trying a suspect may wait for nothing, so give signals and timers their turn.
      if (signal) await nextTurn();
      if (signal?.aborted) return undefined;
      if (!failures.every((failure) => suspect.accountsFor(failure, profile))) continue;
      const support = await supportFor(tested, check, suspect, failures.find(hasValues) ?? failures[0], seed);
      if (support && failures.length + support.explained >= LEAST_FAILURES_EXPLAINED)
        upheld.push({ ...support, suspect });
    }
    if (upheld.length > 0) break;
  }
  const [best] = upheld.sort((a, b) => b.share - a.share || b.explained - a.explained);
  if (!best) return undefined;
  const { suspect, explained } = best;
  const second = upheld.find((other) => other.suspect.likelyCause !== suspect.likelyCause);
  const rival = second?.share === best.share && second.explained === explained ? second.suspect : undefined;
  const inputs = failures.length === 1 ? "this input" : `all ${failures.length} failing inputs`;
  return {
    causes: rival ? [suspect.cause, rival.cause] : [suspect.cause],
    likelyCause: rival ? `${suspect.likelyCause}; or else ${rival.likelyCause}` : suspect.likelyCause,
    cure: rival ? `${suspect.cure} Or else: ${rival.cure}` : suspect.cure,
    evidence: `${suspect.claim} on ${inputs}${explained > 0 ? `, and on ${explained} more that were tried` : ""}.`,
    explains: (failure) => suspect.accountsFor(failure, profile),
  };
}
