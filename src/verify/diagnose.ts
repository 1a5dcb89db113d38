/**
 * Names the cause of a check's failures, where a known one accounts for all of them.
 *
 * One failing input says little: many faults give the same wrong label. So a suspect must also predict the target on
 * other inputs, which are drawn from all of the operation's checks whatever the run's filter is.
 */
import { admit, unaccepted } from "../contract/support/admit.js";
import type { Check, Fault } from "../contract/support/check.js";
import type { Fields } from "../contract/support/shape.js";
import { show } from "../contract/support/show.js";
import type { Declaration, Setting } from "../contract/support/target.js";
import { impersonate, isSameFailure, leavesOf } from "./likeness.js";
import { type Examinee, type Exchange, exchange, type Failure, isFatal, outcomeOf, settingFor } from "./trial.js";

export interface Diagnosis {
  readonly likelyCause: string;
  readonly cure: string;
  readonly evidence: string;
  /** Whether the cause accounts for a further failure too. */
  explains(failure: Failure): boolean;
}

const PROBES_A_PROPERTY = 25;
const MOST_PREDICTIONS = 16;
const LEAST_FAILURES_EXPLAINED = 4;
/** Not all: a target that starts at random, or has a second fault, is wrong in its own way on some inputs. */
const LEAST_SHARE_EXPLAINED = 0.6;

interface Suspect extends Omit<Diagnosis, "evidence"> {
  readonly kind: "fault" | "declaration";
  /** Whether a target with this cause would fail here. A declaration predicts nothing until the target has answered. */
  failsOn?(probe: Omit<Exchange, "reply">, setting: Setting): boolean;
  accountsFor(failure: Failure, setting: Setting): boolean;
}

interface Probe {
  readonly input: Fields;
  readonly setting: Setting;
}

function faultSuspect(examinee: Examinee, fault: Fault): Omit<Suspect, "explains"> {
  const { subject } = examinee;
  return {
    kind: "fault",
    likelyCause: fault.mistake,
    cure: fault.cure,
    failsOn: (probe, setting) => outcomeOf(subject, setting, impersonate(fault, probe)).status === "fail",
    accountsFor(failure, setting) {
      const imitation = impersonate(fault, failure);
      const isWrongToo = (): boolean => failure.byRelation || outcomeOf(subject, setting, imitation).status === "fail";
      return isSameFailure(subject, setting, failure, imitation) && isWrongToo();
    },
  };
}

function declarationSuspect(examinee: Examinee, likelyCause: string, change: Declaration): Omit<Suspect, "explains"> {
  const isFloat32 = (leaf: unknown): boolean => typeof leaf !== "number" || Math.fround(leaf) === leaf;
  return {
    kind: "declaration",
    likelyCause,
    cure: `If that is meant, add ${show(change).slice(1, -1)} to the operation's declaration.`,
    accountsFor(failure, setting) {
      if (failure.kind !== "wrong" || failure.byRelation || failure.reply.kind !== "output") return false;
      if (change.precision && !leavesOf((failure.reply.output as Fields)[failure.field as string]).every(isFloat32))
        return false;
      const changed = { ...setting, ...change, conventions: { ...setting.conventions, ...change.conventions } };
      return outcomeOf(examinee.subject, changed, failure).status === "pass";
    },
  };
}

/** Each other value of one convention, then of two together, then single precision. */
function otherDeclarations(examinee: Examinee, setting: Setting): Omit<Suspect, "explains">[] {
  const singles = Object.entries(examinee.subject.contract.conventions ?? {}).flatMap(([name, { values }]) =>
    values.filter((value) => value !== setting.conventions[name]).map((value) => [name, value] as const),
  );
  const pairs = singles.flatMap((a) => singles.filter((b) => a[0] < b[0]).map((b) => [a, b]));
  const suspects = [...singles.map((one) => [one]), ...pairs].map((entries) => {
    const names = entries.map(([name, value]) => `${name} = ${show(value)}`).join(" and ");
    const cause = `the target follows the convention ${names}, but does not declare it`;
    return declarationSuspect(examinee, cause, { conventions: Object.fromEntries(entries) });
  });
  const cause = "the target computes in float32, but does not declare it";
  return setting.precision === "float32"
    ? suspects
    : [...suspects, declarationSuspect(examinee, cause, { precision: "float32" })];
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

/** How many more failures the suspect explains, and what share of them, or nothing if the target contradicts it. */
async function crossExamine(
  examinee: Examinee,
  check: Check,
  suspect: Omit<Suspect, "explains">,
  probes: readonly Probe[],
  needsAlibis: boolean,
): Promise<{ explained: number; share: number } | undefined> {
  let [asked, explained, contradicted, alibis, failedAlibis] = [0, 0, 0, 0, 0];
  for (const { input, setting } of probes) {
    if (asked === MOST_PREDICTIONS && (!needsAlibis || alibis === MOST_PREDICTIONS)) break;
    if (!suspect.failsOn && setting.tier !== "core") continue;
    const isPredicted = suspect.failsOn?.({ input, previous: examinee.latest }, setting);
    if (isPredicted === false ? !needsAlibis || alibis === MOST_PREDICTIONS : asked === MOST_PREDICTIONS) continue;
    const outcome = outcomeOf(examinee.subject, setting, await exchange(examinee, check, input));
    if (outcome.status === "fail" && isFatal(outcome)) return undefined;
    if (isPredicted === false) {
      alibis++;
      failedAlibis += Number(outcome.status === "fail" && !isTelling(outcome));
    } else if (outcome.status === "fail") {
      asked++;
      explained += Number(suspect.accountsFor(outcome, setting));
    } else if (isPredicted && outcome.status === "pass") {
      asked++;
      if (++contradicted > 1) return undefined;
    }
  }
  const share = asked === 0 ? 1 : explained / asked;
  const isCleared = failedAlibis > 1 || share < (suspect.failsOn ? LEAST_SHARE_EXPLAINED : 0.9);
  return isCleared ? undefined : { explained, share };
}

const probeCache = new WeakMap<Examinee, Promise<Probe[]>>();

export async function diagnose(
  examinee: Examinee,
  check: Check,
  failures: readonly Failure[],
  seed: number,
): Promise<Diagnosis | undefined> {
  if (failures.some(isFatal)) return undefined;
  const setting = settingFor(examinee, check);
  const faults = (await examinee.subject.faults()).map((fault) => faultSuspect(examinee, fault));
  const suspects = [...otherDeclarations(examinee, setting), ...faults].filter((suspect) =>
    failures.every((failure) => suspect.accountsFor(failure, setting)),
  );
  if (suspects.length === 0) return undefined;
  if (!probeCache.has(examinee)) probeCache.set(examinee, probesOf(examinee, seed));
  const probes = (await probeCache.get(examinee)) as Probe[];

  const upheld = [];
  for (const suspect of suspects) {
    const found = await crossExamine(examinee, check, suspect, probes, !failures.some(isTelling));
    const explained = failures.length + (found?.explained ?? 0);
    if (found && explained >= LEAST_FAILURES_EXPLAINED) upheld.push({ suspect, explained, share: found.share });
    // A declaration that explains the failures outranks any fault: the answers may be just what the author meant.
    if (upheld.length > 0 && suspect.kind === "declaration") break;
  }
  const [best, second] = upheld.sort((a, b) => b.share - a.share || b.explained - a.explained);
  if (!best) return undefined;
  const { suspect, explained } = best;
  const rival = second?.share === best.share && second.explained === explained ? second.suspect : undefined;
  const claim =
    suspect.kind === "fault" ? "That known fault gives your answer" : "With that declared, your answer is right";
  return {
    likelyCause: rival ? `${suspect.likelyCause}; or else ${rival.likelyCause}` : suspect.likelyCause,
    cure: rival ? `${suspect.cure} Or else: ${rival.cure}` : suspect.cure,
    evidence: `${claim} on ${explained} failing inputs, all of this check's among them.`,
    explains: (failure) => suspect.accountsFor(failure, setting),
  };
}
