/** The reference and the oracle as module targets. */
import { type Contract, readInput } from "./contract/support/contract.js";
import type { Fields } from "./contract/support/shape.js";
import { type PureOperation, settingOf, type Target } from "./contract/support/target.js";
import type { Topic } from "./contract/support/topic.js";
import { TOPICS } from "./topics.js";

export interface PureTarget extends Target {
  readonly operations: Readonly<Record<string, PureOperation<unknown, Fields>>>;
}

/** The edition of the spec that both follow. */
const SPEC_VERSION = "0.1.0";

function validInput(contract: Contract, raw: unknown): Fields {
  const reading = readInput(contract, raw);
  if ("problem" in reading) throw new RangeError(reading.problem);
  return reading.value;
}

function targetOf(name: string, operationOf: (topic: Topic, op: string) => PureOperation<Fields, Fields>): PureTarget {
  const operations = Object.values(TOPICS).flatMap((topic) =>
    Object.entries(topic.contracts).map(([op, contract]) => {
      const operation = operationOf(topic, op);
      return [op, { ...operation, run: (input: unknown) => operation.run(validInput(contract, input)) }];
    }),
  );
  return { name, version: SPEC_VERSION, operations: Object.fromEntries(operations) };
}

/** The minimal implementation, in doubles. An invalid input throws a RangeError that names the field and the cause. */
export const reference: PureTarget = targetOf("reference", (topic, op) => topic.reference[op]);

/** The true answers, correctly rounded. */
export const oracle: PureTarget = targetOf("oracle", ({ contracts, reference, oracles }, op) => ({
  accepts: reference[op].accepts,
  run: (input) => oracles[op].solve(input, settingOf(contracts[op], { accepts: reference[op].accepts })),
}));
