/**
 * Names the cause of a check's failures, where a known one accounts for all of them.
 *
 * One failing input says little: many faults give the same wrong label. So a suspect must also predict the target on
 * other inputs, which are drawn from all of the operation's checks whatever the run's filter is.
 */
import { admit, unaccepted } from "../contract/support/admit.js";
import type { Check } from "../contract/support/check.js";
import type { Fields } from "../contract/support/shape.js";
import type { Setting } from "../contract/support/target.js";
import { leavesOf } from "./likeness.js";
import { type Suspect, suspectsOf } from "./suspects.js";
import { type Examinee, exchange, type Failure, isFatal, outcomeOf, settingFor } from "./trial.js";

export interface Diagnosis {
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
  readonly setting: Setting;
}

/** How many further failures a suspect explains, and what share of those asked about. */
interface Support {
  readonly explained: number;
  readonly share: number;
}

/** What has been found out about one operation of one target. It does not depend on the check that first asked. */
interface Inquiry {
  readonly probes: readonly Probe[];
  readonly support: Map<string, Support | undefined>;
}

/** A few inputs from each of the operation's checks, taken in turns so that any first few are varied. */
async function probesOf(examinee: Examinee, seed: number): Promise<Probe[]> {
  const ranked = (await (examinee.subject.probes?.() ?? examinee.subject.checks())).flatMap((check) => {
    const setting = settingFor(examinee, check);
    if (unaccepted(check.needs, setting)) return [];
    return [...check.cases(setting, seed + 1, PROBES_A_PROPERTY)].flatMap((drawn, turn) => {
      const admission = admit(examinee.subject.contract, drawn, setting);
      return "input" in admission ? [{ input: admission.input, setting, turn }] : [];
    });
  });
  return ranked.sort((a, b) => a.turn - b.turn);
}

/** An error or a NaN looks the same whatever caused it. */
function isTelling({ reply }: Failure): boolean {
  return reply.kind === "output" && !leavesOf(reply.output).some((leaf) => leaf === "NaN" || leaf === null);
}

/** Asks the target where the suspect says that it will fail. */
async function crossExamine(
  examinee: Examinee,
  check: Check,
  suspect: Suspect,
  probes: readonly Probe[],
): Promise<Support | undefined> {
  let [asked, explained, contradicted] = [0, 0, 0];
  const ordinary = probes.filter(({ setting }) => setting.tier === "core").slice(0, MOST_ANSWERS_FOR_A_DECLARATION);
  for (const { input, setting } of suspect.failsOn ? probes : ordinary) {
    if (asked === MOST_PREDICTIONS) break;
    if (suspect.failsOn?.({ input, previous: examinee.latest }, setting) === false) continue;
    const exchanged = await exchange(examinee, check, input);
    const outcome = outcomeOf(examinee.subject, setting, exchanged);
    if (outcome.status === "fail" && isFatal(outcome)) return undefined;
    if (outcome.status === "fail") {
      asked++;
      explained += Number(suspect.accountsFor(outcome, setting));
    } else if (outcome.status === "pass" && suspect.isRuledOutBy(exchanged, setting)) {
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
  examinee: Examinee,
  check: Check,
  suspect: Suspect,
  probes: readonly Probe[],
  like: Failure,
): Promise<boolean> {
  let [asked, failed] = [0, 0];
  for (const { input, setting } of probes) {
    if (asked === MOST_PROBES_BEYOND) break;
    if (isTelling(like) && setting.tier !== check.tier && setting.tier !== "core") continue;
    if (suspect.failsOn?.({ input, previous: examinee.latest }, setting) !== false) continue;
    const outcome = outcomeOf(examinee.subject, setting, await exchange(examinee, check, input));
    asked++;
    // From the target's own start, the fault may fail where from its own it did not.
    if (outcome.status !== "fail" || (!isFatal(outcome) && suspect.accountsFor(outcome, setting))) continue;
    failed += Number(outcome.kind === like.kind && isTelling(outcome) === isTelling(like));
    if (isFatal(outcome) || failed > (isTelling(like) ? MOST_FAILURES_BEYOND : 1)) return true;
  }
  return false;
}

const inquiries = new WeakMap<Examinee, Inquiry>();

async function supportFor(
  examinee: Examinee,
  check: Check,
  suspect: Suspect,
  like: Failure,
  seed: number,
): Promise<Support | undefined> {
  const inquiry = inquiries.get(examinee) ?? { probes: await probesOf(examinee, seed), support: new Map() };
  inquiries.set(examinee, inquiry);
  const key = `${check.tier} ${like.kind} ${isTelling(like)} ${suspect.likelyCause} ${suspect.form}`;
  if (!inquiry.support.has(key)) {
    const support = await crossExamine(examinee, check, suspect, inquiry.probes);
    const isPartial = support && suspect.failsOn && (await failsBeyond(examinee, check, suspect, inquiry.probes, like));
    inquiry.support.set(key, isPartial ? undefined : support);
  }
  return inquiry.support.get(key);
}

export async function diagnose(
  examinee: Examinee,
  check: Check,
  failures: readonly Failure[],
  seed: number,
): Promise<Diagnosis | undefined> {
  if (failures.some(isFatal)) return undefined;
  const setting = settingFor(examinee, check);
  const upheld: (Support & { suspect: Suspect })[] = [];
  for (const group of await suspectsOf(examinee.subject, setting)) {
    for (const suspect of group) {
      if (!failures.every((failure) => suspect.accountsFor(failure, setting))) continue;
      const support = await supportFor(examinee, check, suspect, failures.find(isTelling) ?? failures[0], seed);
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
    likelyCause: rival ? `${suspect.likelyCause}; or else ${rival.likelyCause}` : suspect.likelyCause,
    cure: rival ? `${suspect.cure} Or else: ${rival.cure}` : suspect.cure,
    evidence: `${suspect.claim} on ${inputs}${explained > 0 ? `, and on ${explained} more that were tried` : ""}.`,
    explains: (failure) => suspect.accountsFor(failure, setting),
  };
}
