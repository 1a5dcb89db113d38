/** An implementation under test, as the runner sees it. src/typed-target.ts has the type that its author sees. */
import type { InputOf, OutputOf } from "./contract.js";
import type { Declaration } from "./declaration.js";

export const PROTOCOL_VERSION = 1;

// biome-ignore lint/suspicious/noExplicitAny: without its types named, an operation fits under any name.
export interface Operation<Input = any, Output = any> extends Declaration {
  run(input: Input): Output | Promise<Output>;
}

export interface Target {
  readonly name: string;
  readonly version: string;
  readonly operations: Readonly<Record<string, Operation>>;
  /** Lines for the user, such as the command that installs a missing library. */
  readonly notes?: readonly string[];
}

/** An operation that answers at once, as the reference's and the oracle's do. */
export interface PureOperation<Input, Output> extends Declaration {
  run(input: Input): Output;
}

/** One topic's operations, typed by that topic's contracts. */
export type OperationsFor<Contracts> = {
  readonly [Name in keyof Contracts]: PureOperation<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>;
};

/** Thrown by a module target's `run` to decline a request. That is counted, and is never a pass. */
export class Unsupported extends Error {
  override readonly name = "Unsupported";
}
