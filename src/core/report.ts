/** The result of a run. The JSON report is this, and every other report is drawn from it. */
import { z } from "zod";
import { declarationSchema, TIERS } from "./declaration.js";

export const REPORT_FORMAT = 1;

/** `wrong`: the values; `shape`: types or lengths; `mutation`: it changed its input; the rest: it gave no answer. */
export const FAILURE_KINDS = ["wrong", "shape", "mutation", "error", "crash", "hang", "protocol"] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

const fields = z.record(z.string(), z.unknown());

/** A declaration that was left out, a fault in the catalogue, or a request that was misread. */
const causeSchema = z.object({ kind: z.enum(["declaration", "fault", "misreading"]), name: z.string() });

export const failingSchema = z.object({
  failsAs: z.array(z.enum(FAILURE_KINDS)).min(1).readonly(),
  fields: z.record(z.string(), z.number().positive()).describe("Each wrong field's largest error, in tolerances."),
  share: z.number().min(0).max(1).describe("The share of the judged answers that failed."),
});

export type Cause = z.output<typeof causeSchema>;
/** How a check failed over all of its inputs. */
export type Failing = z.output<typeof failingSchema>;

const resultSchema = z.object({
  id: z.string(),
  op: z.string(),
  claim: z.string(),
  kind: z.enum(["golden", "property"]),
  tier: z.enum(TIERS),
  status: z.enum(["pass", "fail", "known", "skip"]),
  answers: z.int().describe("How many answers were judged."),
  undecided: z.int().describe("How many answers the oracle could not decide."),
  unsupported: z.int().describe("How many requests the target declined."),
  digits: z.number().optional().describe("The fewest correct digits in any answer."),
  milliseconds: z.number(),
  reason: z.string().optional().describe("Why the check was skipped, or why its failure is known."),
  mayDecline: z.boolean().optional().describe("True if the known-failures file accepts that the target declines it."),
  sample: z.object({ rows: z.int(), of: z.int() }).optional().describe("Where only some rows of a file were sent."),
  failing: failingSchema.optional().describe("With a known-failures file: how it failed over all of its inputs."),
  failure: z.enum(FAILURE_KINDS).optional(),
  field: z.string().optional().describe("The output field at fault."),
  rule: z.string().optional().describe("Which of several demands on that field was broken."),
  message: z.string().optional(),
  input: fields.optional(),
  output: z.unknown().optional(),
  expected: z.unknown().optional().describe("One right answer to `input`."),
  log: z.string().optional().describe("The tail of the target's log."),
  confirmed: z.boolean().optional().describe("Whether `input` also failed as the first request to a fresh process."),
  likelyCause: z.string().optional().describe("A known fault or convention that reproduces the target's answers."),
  causes: z.array(causeSchema).readonly().optional().describe("The likely cause as data. Two if they fit equally."),
  cure: z.string().optional(),
  evidence: z.string().optional().describe("What the failing inputs show."),
  surprise: z
    .enum(["passes", "skipped"])
    .optional()
    .describe("The known-failures file expects otherwise: the check now passes, or is now skipped."),
});

const shardSchema = z.object({
  index: z.int().min(1),
  count: z.int().min(1),
  only: z.array(z.string()).readonly(),
  tiers: z.array(z.enum(TIERS)).readonly(),
  target: z.union([z.string(), z.array(z.string()).readonly()]).describe("A name, a path or the words of a command."),
});

export const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  seed: z.int(),
  runs: z.int(),
  partial: z.boolean().describe("True if the run was stopped before its last check."),
  stopped: z.string().optional().describe("Why the run is partial."),
  shard: shardSchema.optional().describe("Which part of which run this is."),
  warnings: z.array(z.string()).readonly().optional(),
  versions: z.object({ mlspec: z.string(), protocol: z.int(), node: z.string(), target: z.string() }),
  target: z.object({
    name: z.string(),
    version: z.string(),
    operations: z.record(z.string(), declarationSchema),
    notes: z.array(z.string()).readonly(),
  }),
  milliseconds: z.number(),
  results: z.array(resultSchema).readonly(),
});

export type Result = z.output<typeof resultSchema>;
export type Report = z.output<typeof reportSchema>;
