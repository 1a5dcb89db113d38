/** The known-failures file. Users keep these for good, so whatever this reads today it must always read. */
import { z } from "zod";
import { type Failing, failingSchema } from "../../core/report.js";
import { parseDocument, readAs, refuseLaterFormat } from "../document.js";

export const KNOWN_FORMAT = 2;

/** What an entry leaves out does not limit the failure. */
export interface KnownEntry extends Partial<Failing> {
  readonly reason: string;
  /** For a property: the run that found the failure. */
  readonly seed?: number;
  readonly runs?: number;
}

type ChecksByOperation = ReadonlyMap<string, readonly string[]>;

export interface Known {
  /** The name that the target gives itself. */
  readonly target?: string;
  readonly failures: ReadonlyMap<string, KnownEntry>;
  /** For each operation that an update has seen, the checks that it did not see judged or declined. */
  readonly maySkip: ChecksByOperation;
  /** The checks that an update saw declined. These may be skipped too, and no other may. */
  readonly mayDecline: ChecksByOperation;
}

export const NOTHING_KNOWN: Known = { failures: new Map(), maySkip: new Map(), mayDecline: new Map() };

// Strict, because an update would drop any field that it did not understand.
const entrySchema = z.preprocess(
  (entry) => (typeof entry === "string" ? { reason: entry } : entry),
  z.strictObject({
    reason: z.string(),
    ...failingSchema.partial().shape,
    seed: z.uint32().optional(),
    runs: z.int().min(1).optional(),
  }),
);

const checksSchema = z.record(z.string(), z.array(z.string())).default({});

const fileSchema = z.strictObject({
  format: z.literal([1, KNOWN_FORMAT]),
  target: z.string().optional(),
  failures: z.record(z.string(), entrySchema),
  maySkip: checksSchema,
  mayDecline: checksSchema,
});

// Every check id has a slash, which keeps some other JSON file from being taken for a plain map and overwritten.
const plainSchema = z.record(z.string().includes("/"), entrySchema, {
  error: ({ code }) => (code === "invalid_key" ? "is not a check id" : "expected a map from check id to reason"),
});

/** `raw` is the file's JSON value, and `name` is what an error calls it. */
export function knownFrom(raw: unknown, name: string): Known {
  refuseLaterFormat(raw, KNOWN_FORMAT, name);
  const what = "a known-failures file";
  const isVersioned = typeof raw === "object" && raw !== null && "format" in raw;
  if (!isVersioned)
    return { ...NOTHING_KNOWN, failures: new Map(Object.entries(readAs(plainSchema, raw, name, what))) };
  const file = readAs(fileSchema, raw, name, what);
  const [failures, maySkip] = [new Map(Object.entries(file.failures)), new Map(Object.entries(file.maySkip))];
  if (file.format === KNOWN_FORMAT) {
    return { target: file.target, failures, maySkip, mayDecline: new Map(Object.entries(file.mayDecline)) };
  }
  // Format 1 accepted a skip whatever its reason.
  return { failures, maySkip: new Map(maySkip.keys().map((op) => [op, []])), mayDecline: maySkip };
}

export function parseKnown(bytes: Uint8Array, name: string): Known {
  return knownFrom(parseDocument(bytes, name), name);
}

function block<Value>(entries: Iterable<readonly [string, Value]>, textOf: (value: Value) => string): string {
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  const lines = sorted.map(([key, value]) => `${JSON.stringify(key)}: ${textOf(value)}`);
  return lines.length > 0 ? `{\n    ${lines.join(",\n    ")}\n  }` : "{}";
}

/** Sorted, with a line for each check, so that a change is a small diff. */
export function knownText({ target, failures, maySkip, mayDecline }: Known): string {
  const entryText = ({ failsAs, fields, share, seed, runs, reason }: KnownEntry): string =>
    JSON.stringify({ failsAs, fields, share, seed, runs, reason }, null, 1).replace(/\n */g, " ");
  const idsText = (ids: readonly string[]): string =>
    JSON.stringify(ids.toSorted(), null, 2).replaceAll("\n", "\n    ");
  const declined = mayDecline.entries().filter(([, ids]) => ids.length > 0);
  const fields = [
    `"format": ${KNOWN_FORMAT}`,
    ...(target === undefined ? [] : [`"target": ${JSON.stringify(target)}`]),
    `"failures": ${block(failures, entryText)}`,
    `"mayDecline": ${block(declined, idsText)}`,
    `"maySkip": ${block(maySkip, idsText)}`,
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
