/** A target in another process, which is started again after a crash or a hang. */
import { encode } from "../../core/encode.js";
import { UsageError } from "../usage-error.js";
import { Connection, failureToRun } from "./connection.js";
import type { Command } from "./process-group.js";
import type { Reply, Request, Session } from "./session.js";

export const START_SECONDS = 20;
/** A second answer comes soon after the first, so only the latest requests are kept to match it with. */
const REMEMBERED_REQUESTS = 16;

export function processSession(command: Command, timeoutSeconds: number): Session {
  const answeredTwice = new Map<string, Request>();
  let connection: Connection | undefined;
  let recent: Request[] = [];

  function start(): Promise<Reply> {
    const sent: Request[] = [];
    recent = sent;
    try {
      connection = new Connection(command, (id) => {
        const request = id > 0 ? sent[id % REMEMBERED_REQUESTS] : undefined;
        if (request && !answeredTwice.has(request.check)) answeredTwice.set(request.check, request);
      });
    } catch (error) {
      // Node reports the commonest reasons for a failed start by an event, and throws the others.
      return Promise.resolve({ kind: "crash", message: `the target ${failureToRun(command, error as Error)}` });
    }
    return connection.send("describe", "{}", START_SECONDS);
  }

  return {
    hasProcess: true,

    get answeredTwice(): Request[] {
      return [...answeredTwice.values()];
    },

    async describe(): Promise<unknown> {
      const reply = await start();
      if (reply.kind === "output") return reply.output;
      const isDeclined = reply.kind === "error" || reply.kind === "unsupported";
      const cause = isDeclined ? `the target answered describe with: ${reply.message}` : reply.message;
      const log = "log" in reply && reply.log ? `\nIts log ends:\n${reply.log}` : "";
      throw new UsageError(`the target never started: ${cause}${log}`);
    },

    async call(request): Promise<Reply> {
      if (!connection?.isUsable) {
        const greeting = await start();
        if (greeting.kind !== "output") {
          return { ...greeting, kind: "crash", message: `on starting again, ${greeting.message}` };
        }
      }
      const live = connection as Connection;
      const id = live.nextId;
      recent[id % REMEMBERED_REQUESTS] = request;
      return live.send(request.op, encode(request.shape, request.input), timeoutSeconds);
    },

    close: async () => connection?.close(),
  };
}
