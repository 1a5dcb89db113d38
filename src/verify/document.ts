/** Reads a JSON file of the user's. Every error names the file and the cause. */
import type { z } from "zod";
import { pathText } from "../core/shape.js";
import { messageOf, UsageError } from "./usage-error.js";

export function parseDocument(bytes: Uint8Array, name: string): unknown {
  try {
    // The decoder drops a byte-order mark, and JSON takes CRLF for white space.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UsageError(`${name} is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

export function refuseLaterFormat(raw: unknown, latest: number, name: string): void {
  const format = (raw as { format?: unknown } | null | undefined)?.format;
  if (typeof format !== "number" || format <= latest) return;
  throw new UsageError(`${name} has format ${format}, but this mlspec reads up to format ${latest}. Upgrade mlspec.`);
}

/** `what` completes "NAME is not ...". */
export function readAs<Value>(schema: z.ZodType<Value>, raw: unknown, name: string, what: string): Value {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new UsageError(`${name} is not ${what}: ${path.length > 0 ? `${pathText(path)}: ` : ""}${message}`);
}
