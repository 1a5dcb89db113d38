/** A target in this process. Nothing can stop its synchronous loops, so the CLI uses this only for its own code. */
import type { Target } from "../../core/target.js";
import { answer, descriptionOf } from "./answer.js";
import { replyIn } from "./reply.js";
import type { Reply, Session } from "./session.js";
import { toJson } from "./wire.js";

/** Whether JSON would carry the value as it is. NaN, typed arrays and class instances need the trip through text. */
function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) {
    return value === undefined || value === null || typeof value === "string" || Number.isFinite(value);
  }
  const isData = depth < 8 && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  return isData && (Array.isArray(value) ? value : Object.values(value)).every((item) => isPlain(item, depth + 1));
}

export function localSession(target: Target): Session {
  return {
    answeredTwice: [],
    describe: async () => descriptionOf(target),
    close: async () => {},
    async call({ op, input }): Promise<Reply> {
      const message = { id: 0, ...(await answer(target, op, input)) };
      try {
        return replyIn(isPlain(message) ? message : JSON.parse(toJson(message)))?.reply as Reply;
      } catch (error) {
        return { kind: "error", message: `the answer is not JSON: ${(error as Error).message}` };
      }
    },
  };
}
