/** A module target speaking the protocol. A malformed line gets an error, and the next line is read as usual. */
import { once } from "node:events";
import type { Readable } from "node:stream";
import type { Fields } from "../../core/shape.js";
import type { Target } from "../../core/target.js";
import { messageOf } from "../usage-error.js";
import { answer } from "./answer.js";
import { LINE_TOO_LONG, parseLine, readLines, toJson } from "./wire.js";

type ErrorListener = (error: unknown) => void;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

async function replyTo(target: Target, line: string | undefined, onError?: ErrorListener): Promise<string> {
  const parsed = line === undefined ? { problem: LINE_TOO_LONG } : parseLine(line);
  if ("problem" in parsed) return toJson({ id: null, error: parsed.problem });
  const { id = null, op, input = {} } = isObject(parsed.value) ? parsed.value : ({} as Fields);
  if (typeof op !== "string" || !isObject(input)) {
    return toJson({ id, error: 'a request is an object with an "id", an "op" that is a string and an "input" object' });
  }
  try {
    return toJson({ id, ...(await answer(target, op, input, onError)) });
  } catch (error) {
    return toJson({ id, error: `the answer is not JSON: ${messageOf(error)}` });
  }
}

/** Answers requests in order until the input ends. Reading waits for `write`, so a slow reader fills no memory. */
export async function serve(
  target: Target,
  requests: Readable,
  write: (line: string) => unknown,
  onError?: ErrorListener,
): Promise<void> {
  let work = Promise.resolve();
  let waiting = 0;
  readLines(requests, (line) => {
    if (line?.trim() === "") return;
    if (++waiting > 1) requests.pause();
    work = work.then(async () => {
      await write(`${await replyTo(target, line, onError)}\n`);
      if (--waiting === 0) requests.resume();
    });
  });
  await once(requests, "end");
  await work;
}
