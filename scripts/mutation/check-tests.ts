/** The goldens and properties of a default run, as tests of the reference. No known fault takes part. */
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import type { Check, Subject } from "../../src/contract/support/check.js";
import type { Fields } from "../../src/contract/support/shape.js";
import type { PureOperation } from "../../src/contract/support/target.js";
import { suite } from "../../src/suite.js";
import { frozen } from "../../src/testing/seeded.js";
import { localSession } from "../../src/verify/local-session.js";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../../src/verify/run.js";
import { survey } from "../../src/verify/survey.js";
import { FOLDER, type Modules } from "./modules.js";
import type { Test } from "./test.js";

type Operation = PureOperation<Fields, Fields>;

async function judge(subject: Subject, check: Check, operation: Operation): Promise<void> {
  const session = localSession({ name: "mutant", version: "", operations: { [subject.op]: operation } });
  const examinee = { subject, declaration: operation, session };
  const { failures } = await survey(examinee, check, { seed: DEFAULT_SEED, runs: DEFAULT_RUNS });
  if (failures.length > 0) throw new Error(failures[0].message);
}

function answerOf(operation: Operation, input: Fields): unknown {
  try {
    return operation.run(input);
  } catch (error) {
    return String(error);
  }
}

/** Drawing and judging cost far more than answering, so a mutant is judged only if one of its answers is new. */
function testOf(subject: Subject, check: Check, file: string): Test {
  let passed: { readonly input: Fields; readonly answer: unknown }[] | undefined;
  return {
    id: `${check.kind}: ${check.id}`,
    async run(load) {
      const operation = load<{ default: Record<string, Operation> }>(file).default[subject.op];
      if (passed?.every(({ input, answer }) => isDeepStrictEqual(answerOf(operation, input), answer))) return;
      if (passed) return judge(subject, check, operation);
      const inputs: Fields[] = [];
      const run = (input: Fields): Fields => {
        inputs.push(frozen(input));
        return operation.run(input);
      };
      await judge(subject, check, { ...operation, run });
      passed = inputs.map((input) => ({ input, answer: answerOf(operation, input) }));
    },
  };
}

/** As in src/suite.test.ts. A check is skipped for a target that does not accept its inputs, so none would notice. */
function acceptsAll({ op, contract }: Subject, file: string): Test {
  return {
    id: `unit: ${op} is accepted whole by the reference`,
    run(load) {
      const { accepts = [] } = load<{ default: Record<string, Operation> }>(file).default[op];
      expect(accepts.toSorted()).toEqual(contract.inputShape.optional.toSorted());
    },
  };
}

export async function checkTests(modules: Modules): Promise<Test[]> {
  const tests: Test[] = [];
  for (const subject of suite.subjects.values()) {
    const file = `${FOLDER}/${subject.topic}.ts`;
    if (!modules.isMutable(file)) continue;
    tests.push(acceptsAll(subject, file), ...(await subject.checks()).map((check) => testOf(subject, check, file)));
  }
  return tests;
}
