/** A file of JSON values, one a line, read a line at a time. */
import { on } from "node:events";
import type { Readable } from "node:stream";
import { LINE_TOO_LONG, type Parsed, parseLine, readLines } from "../transport/wire.js";

/** Blank lines are passed over, but counted. */
export async function* valuesIn(stream: Readable): AsyncGenerator<{ number: number; line?: string; parsed: Parsed }> {
  readLines(stream, (line) => stream.emit("line", line));
  let number = 0;
  for await (const [line] of on(stream, "line", { close: ["end"], highWaterMark: 64 })) {
    number++;
    if (line === undefined) yield { number, parsed: { problem: LINE_TOO_LONG } };
    else if (line.trim() !== "") yield { number, line, parsed: parseLine(line) };
  }
}
