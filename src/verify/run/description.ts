/** Reads what a target says of itself. A misspelt name would silently change what is tested, so it is an error. */
import { z } from "zod";
import type { Suite } from "../../core/check.js";
import type { Contract } from "../../core/contract.js";
import { type Declaration, declarationSchema } from "../../core/declaration.js";
import type { Report } from "../../core/report.js";
import { pathText } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { PROTOCOL_VERSION } from "../../core/target.js";
import { UsageError, unknownName } from "../usage-error.js";

export type Description = Report["target"];

/** The name of a target that gives none. */
export const UNNAMED = "unnamed";

const text = z.union([z.string(), z.number().transform(String)], "expected a string");

/** Encoders in several languages write an empty map as `[]` and an absent field as null. */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 0 ? {} : value;
  if (typeof value !== "object" || value === null) return value ?? {};
  const isBlank = (field: unknown): boolean => field == null || (Array.isArray(field) && field.length === 0);
  return Object.fromEntries(
    Object.entries(value).filter(([name, field]) => !(name in declarationSchema.shape && isBlank(field))),
  );
}

const descriptionSchema = z.object({
  protocol: z.literal(PROTOCOL_VERSION, `this mlspec speaks protocol ${PROTOCOL_VERSION}`).optional(),
  name: text.default(UNNAMED),
  version: text.default(""),
  operations: z.record(z.string(), z.preprocess(withoutBlanks, declarationSchema)),
  notes: z.array(z.string()).nullish(),
});

function issueText(issue: z.core.$ZodIssue): string {
  if (issue.code !== "unrecognized_keys") return issue.message;
  const isLimit = issue.path.at(-1) === "limits";
  const known = isLimit ? declarationSchema.shape.limits.unwrap().shape : declarationSchema.shape;
  return unknownName(isLimit ? "limit" : "declaration", issue.keys[0], Object.keys(known));
}

function problemWith({ accepts = [], conventions = {} }: Declaration, contract: Contract): string | undefined {
  const { optional, fields } = contract.inputShape;
  // Naming a required input is needless, but means nothing else.
  const stranger = accepts.find((name) => !Object.hasOwn(fields, name));
  if (stranger !== undefined) return unknownName("optional input", stranger, optional);
  const known = contract.conventions ?? {};
  for (const [name, value] of Object.entries(conventions)) {
    if (!Object.hasOwn(known, name)) return unknownName("convention", name, Object.keys(known));
    const { values } = known[name];
    if (typeof values[0] === "number") {
      if (typeof value !== "number" || value < 0) return `convention ${name} is ${show(value)}, not a number from 0 up`;
    } else if (!values.includes(value)) return unknownName(`value of ${name}`, String(value), values.map(String));
  }
  return undefined;
}

export function readDescription(raw: unknown, suite: Suite): Description {
  const parsed = descriptionSchema.safeParse(raw);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new UsageError(`the target's description, at ${pathText(issue.path) || "its top"}: ${issueText(issue)}`);
  }
  const { name, version, operations, notes } = parsed.data;
  for (const [op, declaration] of Object.entries(operations)) {
    const spec = suite.specs.get(op);
    if (!spec) throw new UsageError(`the target declares an ${unknownName("operation", op, suite.specs.keys())}`);
    const problem = problemWith(declaration, spec.contract);
    if (problem) throw new UsageError(`the target's declaration of ${op}: ${problem}`);
  }
  return { name, version, operations, notes: notes ?? [] };
}
