/** The known causes of a failure: a declaration left out, a fault in the catalogue, or a request misread. */
import type { Fault, OperationSpec } from "../../core/check.js";
import { readInput, readOutput } from "../../core/contract.js";
import type { Declaration, Profile } from "../../core/declaration.js";
import type { Cause } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { type Exchange, type Failure, outcomeOf } from "../run/trial.js";
import { impersonate, isSameFailure, leavesOf, rightAnswer } from "./likeness.js";
import { type Misreading, misreadingsOf } from "./misreadings.js";

export interface Suspect {
  readonly cause: Cause;
  readonly likelyCause: string;
  readonly cure: string;
  /** Which of the forms of one known fault it is. */
  readonly form?: number;
  /** Starts a sentence that ends "on all 8 failing inputs". */
  readonly claim: string;
  /** Whether a target with this cause would fail here. Only a fault predicts that before the target has answered. */
  failsOn?(probe: Omit<Exchange, "reply">, profile: Profile): boolean;
  /** Whether an answer that passed could not have come from a target with this cause. */
  isRuledOutBy(passed: Exchange, profile: Profile): boolean;
  accountsFor(failure: Failure, profile: Profile): boolean;
}

/** The exchange as if the target's own random choices had been given to it, where its answer shows them. */
function pinned<Kind extends Exchange>({ contract }: OperationSpec, exchanged: Kind): Kind {
  const { input, reply } = exchanged;
  const output = contract.pinned && reply.kind === "output" && readOutput(contract, input, reply.output);
  const reading = output && "value" in output && readInput(contract, contract.pinned?.(input, output.value));
  return reading && "value" in reading ? { ...exchanged, input: reading.value } : exchanged;
}

function faultSuspect(spec: OperationSpec, fault: Fault): Suspect {
  const failsOn: Suspect["failsOn"] = (probe, profile) =>
    outcomeOf(spec, profile, impersonate(fault, probe)).status === "fail";
  const reproduces: Suspect["accountsFor"] = (failure, profile) => {
    const imitation = impersonate(fault, failure);
    const isWrongToo = (): boolean => failure.byRelation || outcomeOf(spec, profile, imitation).status === "fail";
    return isSameFailure(spec, profile, failure, imitation) && isWrongToo();
  };
  return {
    cause: { kind: "fault", name: fault.name },
    likelyCause: fault.mistake,
    cure: fault.cure,
    claim: "That known fault gives your answer",
    failsOn,
    isRuledOutBy(passed, profile) {
      // The target is asked only where the fault fails, though perhaps from another start.
      const alike = pinned(spec, passed);
      return alike === passed || failsOn(alike, profile);
    },
    accountsFor(failure, profile) {
      if (reproduces(failure, profile)) return true;
      const alike = failure.byRelation ? failure : pinned(spec, failure);
      return alike !== failure && reproduces(alike, profile);
    },
  };
}

function misreadingSuspect(spec: OperationSpec, { name, cure, mayAskLess, read }: Misreading): Suspect {
  const statusOf = (exchanged: Exchange, profile: Profile): string | undefined => {
    const reading = readInput(spec.contract, read(exchanged.input));
    return "value" in reading ? outcomeOf(spec, profile, { ...exchanged, input: reading.value }).status : undefined;
  };
  return {
    cause: { kind: "misreading", name },
    likelyCause: `the answers are right for ${name}`,
    cure,
    claim: "That holds",
    isRuledOutBy: (passed, profile) => statusOf(passed, profile) === "fail",
    accountsFor(failure, profile) {
      if (failure.kind !== "wrong" || failure.byRelation || statusOf(failure, profile) !== "pass") return false;
      if (!mayAskLess) return true;
      // If the right answer passes too, the reading explains nothing.
      const output = rightAnswer(spec, failure.input, profile);
      return output !== undefined && statusOf({ ...failure, reply: { kind: "output", output } }, profile) === "fail";
    },
  };
}

function declarationSuspect(spec: OperationSpec, likelyCause: string, change: Declaration): Suspect {
  const statusWith = (exchanged: Exchange, profile: Profile): string => {
    const changed = { ...profile, ...change, conventions: { ...profile.conventions, ...change.conventions } };
    return outcomeOf(spec, changed, exchanged).status;
  };
  const isFloat32 = (leaf: unknown): boolean => typeof leaf !== "number" || Math.fround(leaf) === leaf;
  return {
    cause: { kind: "declaration", name: show(change) },
    likelyCause,
    cure: `If that is meant, add ${show(change).slice(1, -1)} to the operation's declaration.`,
    claim: "With that declared, your answer is right",
    isRuledOutBy: (passed, profile) => statusWith(passed, profile) === "fail",
    accountsFor(failure, profile) {
      if (failure.kind !== "wrong" || failure.byRelation || failure.reply.kind !== "output") return false;
      const values = leavesOf((failure.reply.output as Fields)[failure.field as string]);
      // Labels and counts are float32s too, and show nothing about precision.
      const showsFloat32 =
        values.every(isFloat32) && values.some((leaf) => typeof leaf === "number" && !Number.isInteger(leaf));
      return (!change.precision || showsFloat32) && statusWith(failure, profile) === "pass";
    },
  };
}

/** Each other value of one convention, then of two together, then single precision. */
function otherDeclarations(spec: OperationSpec, profile: Profile): Suspect[] {
  const singles = Object.entries(spec.contract.conventions ?? {}).flatMap(([name, { values }]) =>
    values.filter((value) => value !== profile.conventions[name]).map((value) => [name, value] as const),
  );
  const pairs = singles.flatMap((a) => singles.filter((b) => a[0] < b[0]).map((b) => [a, b]));
  const conventions = [...singles.map((one) => [one]), ...pairs].map((entries) => {
    const names = entries.map(([name, value]) => `${name} = ${show(value)}`).join(" and ");
    const cause = `the target follows the convention ${names}, but does not declare it`;
    return declarationSuspect(spec, cause, { conventions: Object.fromEntries(entries) });
  });
  const single = declarationSuspect(spec, "the target computes in float32, but does not declare it", {
    precision: "float32",
  });
  return profile.precision === "float32" ? conventions : [...conventions, single];
}

/**
 * In groups, of which an earlier one outranks a later. Each declaration is one: the answers may be just what the author
 * meant. Misreadings come last, since a known fault says more about its cure.
 */
export async function suspectsOf(spec: OperationSpec, profile: Profile): Promise<Suspect[][]> {
  return [
    ...otherDeclarations(spec, profile).map((suspect) => [suspect]),
    (await spec.faults()).flatMap((fault) =>
      [fault.run, ...(fault.otherRuns ?? [])].map((run, form) => ({
        ...faultSuspect(spec, { ...fault, run }),
        form,
      })),
    ),
    misreadingsOf(spec.contract.inputShape).map((misreading) => misreadingSuspect(spec, misreading)),
  ];
}
