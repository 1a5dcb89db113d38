/** The known causes of a failure: a declaration left out, a fault in the catalogue, or a request misread. */
import type { Fault, Subject } from "../contract/support/check.js";
import { readInput, readOutput } from "../contract/support/contract.js";
import type { Fields } from "../contract/support/shape.js";
import { show } from "../contract/support/show.js";
import type { Declaration, Setting } from "../contract/support/target.js";
import { impersonate, isSameFailure, leavesOf, rightAnswer } from "./likeness.js";
import { type Misreading, misreadingsOf } from "./misreadings.js";
import { type Exchange, type Failure, outcomeOf } from "./trial.js";

export interface Suspect {
  readonly likelyCause: string;
  readonly cure: string;
  /** Which of the forms of one known fault it is. */
  readonly form?: number;
  /** Starts a sentence that ends "on all 8 failing inputs". */
  readonly claim: string;
  /** Whether a target with this cause would fail here. Only a fault predicts that before the target has answered. */
  failsOn?(probe: Omit<Exchange, "reply">, setting: Setting): boolean;
  /** Whether an answer that passed could not have come from a target with this cause. */
  isRuledOutBy(passed: Exchange, setting: Setting): boolean;
  accountsFor(failure: Failure, setting: Setting): boolean;
}

/** The exchange as if the target's own random choices had been given to it, where its answer shows them. */
function pinned<Kind extends Exchange>({ contract }: Subject, exchanged: Kind): Kind {
  const { input, reply } = exchanged;
  const output = contract.pinned && reply.kind === "output" && readOutput(contract, input, reply.output);
  const reading = output && "value" in output && readInput(contract, contract.pinned?.(input, output.value));
  return reading && "value" in reading ? { ...exchanged, input: reading.value } : exchanged;
}

function faultSuspect(subject: Subject, fault: Fault): Suspect {
  const failsOn: Suspect["failsOn"] = (probe, setting) =>
    outcomeOf(subject, setting, impersonate(fault, probe)).status === "fail";
  const reproduces: Suspect["accountsFor"] = (failure, setting) => {
    const imitation = impersonate(fault, failure);
    const isWrongToo = (): boolean => failure.byRelation || outcomeOf(subject, setting, imitation).status === "fail";
    return isSameFailure(subject, setting, failure, imitation) && isWrongToo();
  };
  return {
    likelyCause: fault.mistake,
    cure: fault.cure,
    claim: "That known fault gives your answer",
    failsOn,
    isRuledOutBy(passed, setting) {
      // The target is asked only where the fault fails, though perhaps from another start.
      const alike = pinned(subject, passed);
      return alike === passed || failsOn(alike, setting);
    },
    accountsFor(failure, setting) {
      if (reproduces(failure, setting)) return true;
      const alike = failure.byRelation ? failure : pinned(subject, failure);
      return alike !== failure && reproduces(alike, setting);
    },
  };
}

function misreadingSuspect(subject: Subject, { likelyCause, cure, mayAskLess, read }: Misreading): Suspect {
  const statusOf = (exchanged: Exchange, setting: Setting): string | undefined => {
    const reading = readInput(subject.contract, read(exchanged.input));
    return "value" in reading ? outcomeOf(subject, setting, { ...exchanged, input: reading.value }).status : undefined;
  };
  return {
    likelyCause,
    cure,
    claim: "That holds",
    isRuledOutBy: (passed, setting) => statusOf(passed, setting) === "fail",
    accountsFor(failure, setting) {
      if (failure.kind !== "wrong" || failure.byRelation || statusOf(failure, setting) !== "pass") return false;
      if (!mayAskLess) return true;
      // If the right answer passes too, the reading explains nothing.
      const output = rightAnswer(subject, failure.input, setting);
      return output !== undefined && statusOf({ ...failure, reply: { kind: "output", output } }, setting) === "fail";
    },
  };
}

function declarationSuspect(subject: Subject, likelyCause: string, change: Declaration): Suspect {
  const statusWith = (exchanged: Exchange, setting: Setting): string => {
    const changed = { ...setting, ...change, conventions: { ...setting.conventions, ...change.conventions } };
    return outcomeOf(subject, changed, exchanged).status;
  };
  const isFloat32 = (leaf: unknown): boolean => typeof leaf !== "number" || Math.fround(leaf) === leaf;
  return {
    likelyCause,
    cure: `If that is meant, add ${show(change).slice(1, -1)} to the operation's declaration.`,
    claim: "With that declared, your answer is right",
    isRuledOutBy: (passed, setting) => statusWith(passed, setting) === "fail",
    accountsFor(failure, setting) {
      if (failure.kind !== "wrong" || failure.byRelation || failure.reply.kind !== "output") return false;
      const values = leavesOf((failure.reply.output as Fields)[failure.field as string]);
      // Labels and counts are float32s too, and show nothing about precision.
      const showsFloat32 =
        values.every(isFloat32) && values.some((leaf) => typeof leaf === "number" && !Number.isInteger(leaf));
      return (!change.precision || showsFloat32) && statusWith(failure, setting) === "pass";
    },
  };
}

/** Each other value of one convention, then of two together, then single precision. */
function otherDeclarations(subject: Subject, setting: Setting): Suspect[] {
  const singles = Object.entries(subject.contract.conventions ?? {}).flatMap(([name, { values }]) =>
    values.filter((value) => value !== setting.conventions[name]).map((value) => [name, value] as const),
  );
  const pairs = singles.flatMap((a) => singles.filter((b) => a[0] < b[0]).map((b) => [a, b]));
  const conventions = [...singles.map((one) => [one]), ...pairs].map((entries) => {
    const names = entries.map(([name, value]) => `${name} = ${show(value)}`).join(" and ");
    const cause = `the target follows the convention ${names}, but does not declare it`;
    return declarationSuspect(subject, cause, { conventions: Object.fromEntries(entries) });
  });
  const single = declarationSuspect(subject, "the target computes in float32, but does not declare it", {
    precision: "float32",
  });
  return setting.precision === "float32" ? conventions : [...conventions, single];
}

/**
 * In groups, of which an earlier one outranks a later. Each declaration is one: the answers may be just what the author
 * meant. Misreadings come last, since a known fault says more about its cure.
 */
export async function suspectsOf(subject: Subject, setting: Setting): Promise<Suspect[][]> {
  return [
    ...otherDeclarations(subject, setting).map((suspect) => [suspect]),
    (await subject.faults()).flatMap((fault) =>
      [fault.run, ...(fault.otherRuns ?? [])].map((run, form) => ({
        ...faultSuspect(subject, { ...fault, run }),
        form,
      })),
    ),
    misreadingsOf(subject.contract.inputShape).map((misreading) => misreadingSuspect(subject, misreading)),
  ];
}
