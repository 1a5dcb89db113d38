/** The reference and the oracle as module targets. */
import { type Contract, type OutputOf, readInput } from "./core/contract.js";
import { profileOf } from "./core/declaration.js";
import type { Fields } from "./core/shape.js";
import type { PureOperation, Target } from "./core/target.js";
import type { Topic } from "./core/topic.js";
import { type Contracts, TOPICS } from "./generated/topics.js";

/** `run` takes anything, since it validates. Its answer has a type wherever the operation's name is a literal. */
export interface PureTarget extends Target {
  readonly operations: { readonly [Name in keyof Contracts]: PureOperation<unknown, OutputOf<Contracts[Name]>> } & {
    readonly [name: string]: PureOperation<unknown, Fields>;
  };
}

/** The edition of the spec that both follow. */
const SPEC_VERSION = "0.1.0";

function validInput(contract: Contract, raw: unknown): Fields {
  const reading = readInput(contract, raw);
  if ("problem" in reading) throw new RangeError(reading.problem);
  return reading.value;
}

/** Both take every optional input. */
function targetOf(name: string, run: (topic: Topic, op: string, input: Fields) => Fields): PureTarget {
  const operations = Object.values(TOPICS).flatMap((topic) =>
    Object.entries(topic.contracts).map(([op, contract]) => [
      op,
      {
        get accepts(): readonly string[] {
          return contract.inputShape.optional;
        },
        run: (input: unknown): Fields => run(topic, op, validInput(contract, input)),
      },
    ]),
  );
  return { name, version: SPEC_VERSION, operations: Object.fromEntries(operations) };
}

/** The minimal implementation, in doubles. An invalid input throws a RangeError that names the field and the cause. */
export const reference: PureTarget = targetOf("reference", (topic, op, input) => topic.reference[op].run(input));

/** The true answers, correctly rounded. */
export const oracle: PureTarget = targetOf("oracle", ({ contracts, oracles }, op, input) =>
  oracles[op].solve(input, profileOf(contracts[op], { accepts: contracts[op].inputShape.optional })),
);
