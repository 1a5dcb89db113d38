/** The known causes of a failure: each fault in the catalogue, and each declaration that a target may have left out. */
import type { Fault, Subject } from "../contract/support/check.js";
import type { Fields } from "../contract/support/shape.js";
import { show } from "../contract/support/show.js";
import type { Declaration, Setting } from "../contract/support/target.js";
import { impersonate, isSameFailure, leavesOf } from "./likeness.js";
import { type Exchange, type Failure, outcomeOf } from "./trial.js";

export interface Suspect {
  readonly likelyCause: string;
  readonly cure: string;
  /** Whether a target with this cause would fail here. A declaration predicts nothing until the target has answered. */
  failsOn?(probe: Omit<Exchange, "reply">, setting: Setting): boolean;
  /** Whether an answer that passed could not have come from a target with this cause. */
  isRuledOutBy(passed: Exchange, setting: Setting): boolean;
  accountsFor(failure: Failure, setting: Setting): boolean;
}

function faultSuspect(subject: Subject, fault: Fault): Suspect {
  return {
    likelyCause: fault.mistake,
    cure: fault.cure,
    failsOn: (probe, setting) => outcomeOf(subject, setting, impersonate(fault, probe)).status === "fail",
    // The target is asked only where the fault fails.
    isRuledOutBy: () => true,
    accountsFor(failure, setting) {
      const imitation = impersonate(fault, failure);
      const isWrongToo = (): boolean => failure.byRelation || outcomeOf(subject, setting, imitation).status === "fail";
      return isSameFailure(subject, setting, failure, imitation) && isWrongToo();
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

/** Declarations first. */
export async function suspectsOf(subject: Subject, setting: Setting): Promise<Suspect[]> {
  return [
    ...otherDeclarations(subject, setting),
    ...(await subject.faults()).map((fault) => faultSuspect(subject, fault)),
  ];
}
