/** A wrong implementation, run in the target's place. */
import type { Fields } from "../../core/shape.js";
import type { Exchange } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import { messageOf } from "../usage-error.js";
import type { Case } from "./bench.js";

export interface Request extends Pick<Case, "input" | "previous" | "profile"> {
  /** Hears of each free choice in a worked solution, and may make it in place of the target's habit. */
  either?<Choice>(freedom: string, choices: readonly Choice[]): Choice | undefined;
}

/** A wrong implementation. */
export type Model = (request: Request) => Fields;

/** What the model would have replied in the target's place. */
export function impersonate(model: Model, request: Request): Exchange {
  let reply: Reply;
  try {
    reply = { kind: "output", output: spelt(model(request)) };
  } catch (error) {
    reply = { kind: "error", message: messageOf(error) };
  }
  return { input: request.input, previous: request.previous, reply };
}

/** As it would arrive over the protocol. */
function spelt(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as unknown[], (item) => spelt(item ?? null));
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, spelt(field)]));
}
