/** The known-failures file. Users keep these for good, so whatever this reads today it must always read. */
import { z } from "zod";
import { FAILURE_KINDS, type FailureKind } from "../../core/report.js";
import { parseDocument, readAs, refuseLaterFormat } from "../document.js";

export const KNOWN_FORMAT = 1;

export interface KnownEntry {
  readonly reason: string;
  /** The ways in which the check may fail. Absent: in any way. */
  readonly failsAs?: readonly FailureKind[];
}

export interface Known {
  readonly failures: ReadonlyMap<string, KnownEntry>;
  /** For each operation that an update has seen, the checks that it did not see judged. No other may be skipped. */
  readonly maySkip: ReadonlyMap<string, readonly string[]>;
}

export const NOTHING_KNOWN: Known = { failures: new Map(), maySkip: new Map() };

// Strict, because an update would drop any field that it did not understand.
const entrySchema = z.preprocess(
  (entry) => (typeof entry === "string" ? { reason: entry } : entry),
  z.strictObject({ reason: z.string(), failsAs: z.array(z.enum(FAILURE_KINDS)).min(1).optional() }),
);

const fileSchema = z.strictObject({
  format: z.literal(KNOWN_FORMAT),
  failures: z.record(z.string(), entrySchema),
  maySkip: z.record(z.string(), z.array(z.string())).optional(),
});

// Every check id has a slash, which keeps some other JSON file from being taken for a plain map and overwritten.
const plainSchema = z.record(z.string().includes("/"), entrySchema, {
  error: ({ code }) => (code === "invalid_key" ? "is not a check id" : "expected a map from check id to reason"),
});

/** `raw` is the file's JSON value, and `name` is what an error calls it. */
export function knownFrom(raw: unknown, name: string): Known {
  refuseLaterFormat(raw, KNOWN_FORMAT, name);
  const isVersioned = typeof raw === "object" && raw !== null && "format" in raw;
  const { failures, maySkip = {} } = isVersioned
    ? readAs(fileSchema, raw, name, "a known-failures file")
    : { failures: readAs(plainSchema, raw, name, "a known-failures file"), maySkip: {} };
  return { failures: new Map(Object.entries(failures)), maySkip: new Map(Object.entries(maySkip)) };
}

export function parseKnown(bytes: Uint8Array, name: string): Known {
  return knownFrom(parseDocument(bytes, name), name);
}

function inOrder<Value>(entries: ReadonlyMap<string, Value>): [string, Value][] {
  return [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Sorted, with a line for each check, so that a change is a small diff. */
export function knownText({ failures, maySkip }: Known): string {
  const block = (lines: readonly string[]): string =>
    lines.length > 0 ? `{\n    ${lines.join(",\n    ")}\n  }` : "{}";
  const entries = inOrder(failures).map(([id, { failsAs, reason }]) => {
    const kinds = failsAs ? `"failsAs": ["${failsAs.join('", "')}"], ` : "";
    return `${JSON.stringify(id)}: { ${kinds}"reason": ${JSON.stringify(reason)} }`;
  });
  const skips = inOrder(maySkip).map(
    ([op, ids]) => `${JSON.stringify(op)}: ${JSON.stringify(ids.toSorted(), null, 2).replaceAll("\n", "\n    ")}`,
  );
  return `{\n  "format": ${KNOWN_FORMAT},\n  "failures": ${block(entries)},\n  "maySkip": ${block(skips)}\n}\n`;
}
