/** Runs an operation's checks in this process against our own right and wrong implementations. */
import { unaccepted } from "../../core/admit.js";
import type { Check, Fault, OperationSpec, Variant } from "../../core/check.js";
import type { Declaration } from "../../core/declaration.js";
import type { FailureKind, Result } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import type { Operation, Target } from "../../core/target.js";
import { load } from "../../core/topic.js";
import { VARIANTS } from "../../generated/loaders.js";
import { suite } from "../../suite.js";
import { oracle, reference } from "../../targets.js";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../../verify/run/report-frame.js";
import { verify } from "../../verify/run/run.js";
import { survey } from "../../verify/run/survey.js";
import { type OperationUnderTest, profileFor } from "../../verify/run/trial.js";
import { localSession } from "../../verify/transport/local-session.js";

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
export function concealedTarget({ op, contract }: OperationSpec, fault: Fault): Target {
  const { optional, fields } = contract.outputShape;
  const kept = Object.keys(fields).filter((name) => !optional.includes(name));
  const run: Fault["run"] = (input, previous) => {
    const output = fault.run(input, previous);
    return kept.length > 0 ? Object.fromEntries(kept.map((name) => [name, output[name]])) : output;
  };
  return faultyTarget(op, { ...fault, run }, { precision: "float32", tolerance: 1e-2, labels: "indices" });
}

/** The reference, the oracle and every variant, each with the tiers that it is right on. */
export async function rightTargets(spec: OperationSpec): Promise<{ target: Target; tiers?: Variant["tiers"] }[]> {
  const { op } = spec;
  const variants = await load(VARIANTS, spec);
  return [
    ...[reference, oracle].map(({ name, operations }) => ({ target: targetWith(op, name, operations[op].run) })),
    ...variants.map(({ name, run, declaration, tiers }) => ({ target: targetWith(op, name, run, declaration), tiers })),
  ];
}

/** The first check of a default run that fails the target with a wrong answer, or in the given way. Goldens come first. */
export async function firstCatch(spec: OperationSpec, target: Target, way?: FailureKind): Promise<Check | undefined> {
  const tested: OperationUnderTest = { spec, declaration: target.operations[spec.op], session: localSession(target) };
  for (const check of await spec.checks()) {
    if (unaccepted(check.needs, profileFor(tested, check))) continue;
    const { failures } = await survey(tested, check, { seed: DEFAULT_SEED, runs: DEFAULT_RUNS });
    if (failures.some(({ kind }) => kind === "wrong" || kind === way)) return check;
  }
  return undefined;
}

/** The failures of a whole run against the fault. */
export async function failuresOf(spec: OperationSpec, fault: Fault): Promise<Result[]> {
  const specs = new Map(suite.specs).set(spec.op, spec);
  const { results } = await verify({ ...suite, specs }, () => localSession(faultyTarget(spec.op, fault)));
  return results.filter(({ status }) => status === "fail");
}

/** The same with the fault withheld from the catalogue, so that any other that is named for it is a guess. */
export async function failuresOfUnseen(spec: OperationSpec, fault: Fault): Promise<Result[]> {
  const others = (await spec.faults()).filter((other) => other !== fault);
  return failuresOf({ ...spec, faults: async () => others }, fault);
}
