/** Reads a reply out of a protocol message. */
import { show } from "../../core/show.js";
import type { Reply } from "./session.js";

const LONGEST_MESSAGE = 2000;

function textOf(value: unknown): string {
  return typeof value === "string" ? value.slice(0, LONGEST_MESSAGE) : show(value);
}

/** `undefined` for any other JSON, such as a structured log line. A null stands for an absent key. */
export function replyIn(message: unknown): { readonly id: unknown; readonly reply: Reply } | undefined {
  if (typeof message !== "object" || message === null || !("id" in message)) return undefined;
  const { id, output, error, unsupported, changed } = message as Record<string, unknown>;
  if (error != null) return { id, reply: { kind: "error", message: textOf(error) } };
  if (unsupported != null) return { id, reply: { kind: "unsupported", message: textOf(unsupported) } };
  if (output === undefined) return undefined;
  return { id, reply: { kind: "output", output, changed: Array.isArray(changed) ? changed.map(textOf) : undefined } };
}

/** Whether a line that is not JSON is an attempt at a reply, to the given request or to any: whole, or its id alone. */
export function isMeantAsReply(line: string, id: number | "\\d+" = "\\d+"): boolean {
  const idField = `["']?\\bid["']?\\s*:\\s*${id}\\b`;
  const isWhole = /^\s*\{/.test(line) && /\b(output|error|unsupported)["']?\s*:/.test(line);
  return new RegExp(isWhole ? idField : `^\\s*\\{?\\s*${idField}\\s*,?\\s*$`).test(line);
}
