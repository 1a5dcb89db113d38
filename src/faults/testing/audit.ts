/** Runs an operation's checks in this process against our own right and wrong implementations. */
import { unaccepted } from "../../contract/support/admit.js";
import type { Check, Fault, Subject, Variant } from "../../contract/support/check.js";
import type { Result } from "../../contract/support/report.js";
import type { Fields } from "../../contract/support/shape.js";
import type { Declaration, Operation, Target } from "../../contract/support/target.js";
import { partOf, suite } from "../../suite.js";
import { oracle, reference } from "../../targets.js";
import { localSession } from "../../verify/local-session.js";
import { DEFAULT_RUNS, DEFAULT_SEED, verify } from "../../verify/run.js";
import { survey } from "../../verify/survey.js";
import { type Examinee, settingFor } from "../../verify/trial.js";

/** The reference's declaration of the operation, with some fields replaced, and another `run`. */
export function targetWith(op: string, name: string, run: Operation["run"], declaration: Declaration = {}): Target {
  return { name, version: "", operations: { [op]: { ...reference.operations[op], ...declaration, run } } };
}

export function faultyTarget(op: string, fault: Fault, declaration?: Declaration): Target {
  let latest: Fields | undefined;
  const run = (input: Fields): Fields => {
    const previous = latest;
    latest = structuredClone(input);
    return fault.run(input, previous);
  };
  return targetWith(op, fault.name, run, declaration);
}

/** The fault as hard to catch as a target can make it: the loosest declarations, and no optional output. */
export function concealedTarget({ op, contract }: Subject, fault: Fault): Target {
  const { optional, fields } = contract.outputShape;
  const kept = Object.keys(fields).filter((name) => !optional.includes(name));
  const run: Fault["run"] = (input, previous) => {
    const output = fault.run(input, previous);
    return kept.length > 0 ? Object.fromEntries(kept.map((name) => [name, output[name]])) : output;
  };
  return faultyTarget(op, { ...fault, run }, { precision: "float32", tolerance: 1e-2, labels: "indices" });
}

/** The reference, the oracle and every variant, each with the tiers that it is right on. */
export async function rightTargets(subject: Subject): Promise<{ target: Target; tiers?: Variant["tiers"] }[]> {
  const { op } = subject;
  const variants = await partOf<Variant>("faults/right", subject);
  return [
    ...[reference, oracle].map(({ name, operations }) => ({ target: targetWith(op, name, operations[op].run) })),
    ...variants.map(({ name, run, declaration, tiers }) => ({ target: targetWith(op, name, run, declaration), tiers })),
  ];
}

/** The first check of a default run that fails the target. Goldens come first. */
export async function firstCatch(subject: Subject, target: Target): Promise<Check | undefined> {
  const examinee: Examinee = { subject, declaration: target.operations[subject.op], session: localSession(target) };
  for (const check of await subject.checks()) {
    if (unaccepted(check.needs, settingFor(examinee, check))) continue;
    const { failures } = await survey(examinee, check, { seed: DEFAULT_SEED, runs: DEFAULT_RUNS });
    if (failures.length > 0) return check;
  }
  return undefined;
}

/** The failures of a whole run against the fault. */
export async function failuresOf(subject: Subject, fault: Fault): Promise<Result[]> {
  const subjects = new Map(suite.subjects).set(subject.op, subject);
  const { results } = await verify({ ...suite, subjects }, () => localSession(faultyTarget(subject.op, fault)));
  return results.filter(({ status }) => status === "fail");
}

/** The same with the fault withheld from the catalogue, so that any other that is named for it is a guess. */
export async function failuresOfUnseen(subject: Subject, fault: Fault): Promise<Result[]> {
  const others = (await subject.faults()).filter((other) => other !== fault);
  return failuresOf({ ...subject, faults: async () => others }, fault);
}
