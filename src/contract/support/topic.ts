import type { Oracle, OraclesFor } from "./check.js";
import type { Contract } from "./contract.js";
import type { Fields } from "./shape.js";
import type { OperationsFor, PureOperation } from "./target.js";

/** The three views of a topic's operations, each keyed by the operation's name. */
export interface Topic {
  readonly contracts: Readonly<Record<string, Contract>>;
  readonly reference: Readonly<Record<string, PureOperation<Fields, Fields>>>;
  readonly oracles: Readonly<Record<string, Oracle>>;
}

/** Checks that the three agree on each operation's types, then forgets those types: the runner needs none. */
export function defineTopic<Contracts>(
  contracts: Contracts,
  reference: OperationsFor<Contracts>,
  oracles: OraclesFor<Contracts>,
): Topic {
  return { contracts, reference, oracles } as unknown as Topic;
}
