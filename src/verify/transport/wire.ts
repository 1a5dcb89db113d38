/** The text of the protocol: one JSON value a line, in which NaN and Infinity may stand bare or quoted. */
import type { Readable } from "node:stream";

export const MOST_LINE_BYTES = 64 * 1024 * 1024;
/** Commas and opening brackets. Parsed, `{},` takes twenty times its bytes, so bytes alone do not bound the heap. */
export const MOST_VALUES = 4_000_000;
export const MOST_NESTING = 64;

export const LINE_TOO_LONG = `a line is longer than the limit of ${MOST_LINE_BYTES / 1024 / 1024} MiB`;

export type Parsed = { readonly value: unknown } | { readonly problem: string; readonly isPastLimit?: true };

const NEWLINE = 10;
const QUOTE = 34;
const BACKSLASH = 92;
const BARE_NUMBER = /-?(?:NaN|Infinity)/y;

/** One pass that holds the line to its limits and quotes bare NaN and Infinity. */
function asStandardJson(line: string): string | { readonly excess: string } {
  const parts: string[] = [];
  let copied = 0;
  let depth = 0;
  let values = 0;
  for (let i = 0; i < line.length; i++) {
    const character = line[i];
    if (character === '"') {
      for (i++; i < line.length && line.charCodeAt(i) !== QUOTE; i++) if (line.charCodeAt(i) === BACKSLASH) i++;
    } else if (character === "[" || character === "{") {
      values++;
      if (++depth > MOST_NESTING) return { excess: `is nested past the limit of ${MOST_NESTING}` };
    } else if (character === ",") values++;
    else if (character === "]" || character === "}") depth--;
    else if (character === "N" || character === "I") {
      const start = line[i - 1] === "-" ? i - 1 : i;
      BARE_NUMBER.lastIndex = start;
      const [word] = BARE_NUMBER.exec(line) ?? [];
      if (!word || values > MOST_VALUES) continue;
      values++;
      parts.push(line.slice(copied, start), word === "-NaN" ? '"NaN"' : `"${word}"`);
      copied = start + word.length;
      i = copied - 1;
    }
  }
  if (values > MOST_VALUES) return { excess: `holds more values than the limit of ${MOST_VALUES}` };
  return parts.join("") + line.slice(copied);
}

export function parseLine(line: string): Parsed {
  const json = asStandardJson(line.trim());
  if (typeof json !== "string") return { problem: `a line ${json.excess}`, isPastLimit: true };
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    return { problem: `not JSON: ${(error as SyntaxError).message}` };
  }
}

function spellable(_key: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return Number(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** JSON in which NaN and Infinity are quoted, and typed arrays are lists. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, spellable, indent);
}

/**
 * Calls `onLine` for each line, the last one even if it is unfinished, and with `undefined` as soon as a line passes
 * the size limit. Node's readline has no such limit, so an endless line would fill the heap.
 */
export function readLines(stream: Readable, onLine: (line: string | undefined) => void): void {
  let parts: Buffer[] = [];
  let size = 0;
  const finishLine = (): void => {
    const line = size > MOST_LINE_BYTES ? undefined : Buffer.concat(parts).toString();
    parts = [];
    size = 0;
    if (line !== undefined) onLine(line);
  };
  stream.on("data", (chunk: Buffer) => {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const wasWithinLimit = size <= MOST_LINE_BYTES;
      size += end - start;
      if (size <= MOST_LINE_BYTES) parts.push(chunk.subarray(start, end));
      else if (wasWithinLimit) onLine(undefined);
      if (newline >= 0) finishLine();
      start = end + 1;
    }
  });
  stream.on("end", () => size > 0 && finishLine());
}
