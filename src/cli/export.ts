/** `mlspec export`. */
import { suite } from "../suite.js";
import { reference } from "../targets.js";
import { parseDocument } from "../verify/document.js";
import { requestsFor } from "../verify/offline/export.js";
import { EXPORT_FORMAT, headerLine, requestLine } from "../verify/offline/requests.js";
import { type Description, readDescription } from "../verify/run/description.js";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../verify/run/report-frame.js";
import { selectChecks } from "../verify/run/selection.js";
import { counted } from "../verify/run/summary.js";
import { localSession } from "../verify/transport/local-session.js";
import { UsageError } from "../verify/usage-error.js";
import { checkDistinct, checkReplaceable, readBytes, writeAtomically } from "./files.js";
import { filterOf } from "./filter.js";
import type { SelectionOptions } from "./options.js";
import { print } from "./terminal.js";

export interface ExportOptions extends SelectionOptions {
  readonly describe?: string;
  readonly out?: string;
}

/** The requests are held as one text, and V8 allows a text twice this long. */
const MOST_CHARACTERS = 250_000_000;

/** With no file, every operation with the default declaration. */
function descriptionIn(path: string | undefined): Description {
  const operations = Object.fromEntries([...suite.specs.keys()].map((op) => [op, {}]));
  return readDescription(path === undefined ? { operations } : parseDocument(readBytes(path), path), suite);
}

export async function exportCommand(options: ExportOptions): Promise<void> {
  const { seed = DEFAULT_SEED, runs = DEFAULT_RUNS, describe, out } = options;
  if (out !== undefined) checkReplaceable(out, { extensions: [".jsonl", ".ndjson", ".json"], opening: '{"id":0,' });
  checkDistinct([out], describe === undefined ? [] : [describe]);
  const filter = filterOf(options);
  const described = descriptionIn(describe);
  const checks = await selectChecks(suite, Object.keys(described.operations), filter);
  const lines: string[] = [];
  let characters = 0;
  for await (const request of requestsFor(suite, described, checks, { seed, runs, standIn: localSession(reference) })) {
    const line = requestLine(lines.length + 1, request);
    lines.push(line);
    characters += line.length;
    if (characters > MOST_CHARACTERS) {
      throw new UsageError(
        `the requests pass the limit of ${MOST_CHARACTERS / 1e6} MB. Narrow --only, or lower --runs.`,
      );
    }
  }
  if (lines.length === 0) {
    throw new UsageError("there is nothing to ask. A check may need an optional input, which --describe can declare.");
  }
  const settings = { mlspec: suite.version, seed, runs, ...filter, target: described, requests: lines.length };
  const text = headerLine({ format: EXPORT_FORMAT, ...settings }) + lines.join("");
  if (out === undefined) print(text);
  else writeAtomically(out, text);
  console.error(`Exported ${counted(lines.length, "request")}.`);
}
