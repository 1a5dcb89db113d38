/** A conversation with one target, however it is reached. */
import type { Fields, Shape } from "../../core/shape.js";

export interface Request {
  readonly op: string;
  readonly input: Fields;
  readonly shape: Shape;
  /** The id of the check that asks. */
  readonly check: string;
}

export type Reply =
  /** `changed` names the input fields that a module's `run` altered. */
  | { readonly kind: "output"; readonly output: unknown; readonly changed?: readonly string[] }
  | { readonly kind: "unsupported"; readonly message: string }
  | { readonly kind: "error" | "crash" | "hang" | "protocol"; readonly message: string; readonly log?: string };

export interface Session {
  /** True where `close` clears whatever the target remembers. */
  readonly hasProcess?: boolean;
  /** The target's answer to `describe`. Throws a UsageError if the target does not start. */
  describe(): Promise<unknown>;
  /** One request at a time: wait for the reply before the next call. */
  call(request: Request): Promise<Reply>;
  /** Ends the target's process, if it has one. The next call starts a fresh one. */
  close(): Promise<void>;
  /** Requests that were answered more than once. */
  readonly answeredTwice: readonly Request[];
}
