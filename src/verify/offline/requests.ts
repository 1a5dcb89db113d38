/** The file of requests: protocol lines, of which the first also holds the settings that the rest were drawn with. */
import { createHash } from "node:crypto";
import type { Readable } from "node:stream";
import { z } from "zod";
import { TIERS } from "../../core/declaration.js";
import { encode } from "../../core/encode.js";
import { reportSchema } from "../../core/report.js";
import { readAs, refuseLaterFormat } from "../document.js";
import type { Request } from "../transport/session.js";
import { UsageError } from "../usage-error.js";
import { valuesIn } from "./lines.js";

export const EXPORT_FORMAT = 1;

const settingsSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  mlspec: z.string(),
  seed: z.int().min(0),
  runs: z.int().min(1),
  only: z.array(z.string()).readonly(),
  tiers: z.array(z.enum(TIERS)).readonly(),
  target: reportSchema.shape.target,
  /** How many requests were exported. Follow-ups may be added after them. */
  requests: z.int(),
});

const requestSchema = z.object({ id: z.int(), check: z.string(), input: z.record(z.string(), z.unknown()) });

export type ExportSettings = z.output<typeof settingsSchema>;

export interface Requests {
  readonly settings: ExportSettings;
  /** The ids under each `keyOf`, in order. A check may send one input twice, to see whether the answer repeats. */
  readonly ids: ReadonlyMap<string, readonly number[]>;
  /** The inputs of each check in the file, as JSON. They are kept only where another version may have drawn them. */
  readonly inputs: ReadonlyMap<string, readonly string[]>;
  /** The ids run from 1 to this. */
  readonly count: number;
}

/** It is a `describe` request, so that the whole file can be piped through a program that speaks the protocol. */
export function headerLine(settings: ExportSettings): string {
  return `${JSON.stringify({ id: 0, op: "describe", input: {}, export: settings })}\n`;
}

export function requestLine(id: number, { op, check, shape, input }: Request): string {
  return `{"id":${id},"op":"${op}","check":"${check}","input":${encode(shape, input)}}\n`;
}

function digest(check: string, parsedInput: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([check, parsedInput]))
    .digest("base64");
}

export function keyOf({ check, shape, input }: Request): string {
  return digest(check, JSON.parse(encode(shape, input)));
}

function settingsIn(header: unknown, name: string): ExportSettings {
  const raw = (header as { export?: unknown } | null)?.export;
  if (raw === undefined) throw new UsageError(`${name} is not a file of requests from mlspec export`);
  refuseLaterFormat(raw, EXPORT_FORMAT, name);
  return readAs(settingsSchema, raw, name, "a file of requests");
}

/** mlspec wrote this file, so any fault in it is an error. */
export async function readRequests(lines: Readable, name: string, version: string): Promise<Requests> {
  const ids = new Map<string, number[]>();
  const inputs = new Map<string, string[]>();
  let settings: ExportSettings | undefined;
  let count = 0;
  for await (const { number, parsed } of valuesIn(lines)) {
    const place = `${name}, line ${number}`;
    if ("problem" in parsed) throw new UsageError(`${place}: ${parsed.problem}`);
    if (!settings) {
      settings = settingsIn(parsed.value, name);
      continue;
    }
    const { id, check, input } = readAs(requestSchema, parsed.value, place, "a request");
    if (id !== ++count) throw new UsageError(`${place}: expected the request with id ${count}, found ${id}`);
    const key = digest(check, input);
    ids.getOrInsert(key, []).push(id);
    if (settings.mlspec !== version) inputs.getOrInsert(check, []).push(JSON.stringify(input));
  }
  if (!settings) throw new UsageError(`${name} is empty`);
  if (count < settings.requests)
    throw new UsageError(`${name} holds only ${count} of its ${settings.requests} requests`);
  return { settings, ids, inputs, count };
}
