import type { Oracle, OraclesFor } from "./check.js";
import type { Contract } from "./contract.js";
import type { Fields } from "./shape.js";
import type { OperationsFor, PureOperation } from "./target.js";

/** The three views of a topic's operations, each keyed by the operation's name. */
export interface Topic {
  /** The folder that holds the topic's file in each layer. */
  readonly family: string;
  readonly contracts: Readonly<Record<string, Contract>>;
  readonly reference: Readonly<Record<string, PureOperation<Fields, Fields>>>;
  readonly oracles: Readonly<Record<string, Oracle>>;
}

/** Checks that the three agree on each operation's types, then forgets those types: the runner needs none. */
export function defineTopic<Contracts>(
  family: string,
  contracts: Contracts,
  reference: OperationsFor<Contracts>,
  oracles: OraclesFor<Contracts>,
): Topic {
  return { family, contracts, reference, oracles } as unknown as Topic;
}

/** For each topic, loads the file of one layer, which holds an item for each of the topic's operations. */
export interface Loaders<Item> {
  readonly [topic: string]: () => Promise<{ default: Readonly<Record<string, Item>> }>;
}

export async function load<Item>(loaders: Loaders<Item>, { topic, op }: { topic: string; op: string }): Promise<Item> {
  return (await loaders[topic]()).default[op];
}
