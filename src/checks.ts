/** `mlspec/checks`: a target's goldens and properties as plain functions, for any test runner or none. An entry point. */
import { readFileSync } from "node:fs";
import { z } from "zod";
import { TIERS, type Tier } from "./core/declaration.js";
import type { Result } from "./core/report.js";
import type { Target } from "./core/target.js";
import { suite } from "./suite.js";
import { readAs } from "./verify/document.js";
import { checkTarget, heldToKnown, reasonFor, reportHeldToKnown } from "./verify/known/compare.js";
import { type Known, knownFrom, NOTHING_KNOWN, parseKnown } from "./verify/known/format.js";
import { findingLines, warningLines } from "./verify/reports/parts.js";
import { oneLine } from "./verify/reports/text.js";
import { readDescription } from "./verify/run/description.js";
import { DEFAULT_RUNS, DEFAULT_SEED, emptyReport } from "./verify/run/report-frame.js";
import { verify } from "./verify/run/run.js";
import { selectChecks } from "./verify/run/selection.js";
import { exitCodeOf, verdictLine } from "./verify/run/summary.js";
import { descriptionOf } from "./verify/transport/answer.js";
import { localSession } from "./verify/transport/local-session.js";
import { UsageError } from "./verify/usage-error.js";

export interface CheckOptions {
  /** Prefixes of operations, claims or check ids. */
  readonly only?: readonly string[];
  readonly tiers?: readonly Tier[];
  readonly seed?: number;
  /** How many inputs a property draws. */
  readonly runs?: number;
  /** A known-failures file, its content, or a map from check id to reason. */
  readonly known?: string | URL | object;
}

export interface CheckResult extends Result {
  /** For a person: the whole failure, the reason for a skip or a known failure, or a pass's warning. */
  readonly text: string;
}

export interface RunnableCheck extends Pick<Result, "id" | "op" | "claim" | "kind" | "tier"> {
  /** A wrong answer or an error of the target's is a result with the status `fail`, not a rejection. */
  run(): Promise<CheckResult>;
}

export interface Checks {
  /** Never empty. */
  readonly checks: readonly RunnableCheck[];
  /** About entries of `known` that name no check. */
  readonly warnings: readonly string[];
  /** Call this last. It throws if the checks that were run earn no pass although none failed, as when most were declined. */
  assertComplete(): void;
}

const optionsSchema = z.strictObject({
  only: z.array(z.string()).optional(),
  tiers: z.array(z.enum(TIERS)).optional(),
  seed: z.uint32().default(DEFAULT_SEED),
  runs: z.int().min(1).default(DEFAULT_RUNS),
  known: z.unknown().optional(),
});

function readKnown(known: unknown): Known {
  if (known === undefined) return NOTHING_KNOWN;
  const isPath = typeof known === "string" || known instanceof URL;
  return isPath ? parseKnown(readFileSync(known), String(known)) : knownFrom(known, "the option known");
}

/** Rejects on a misspelt operation, declaration or option, and where no check is selected. */
export async function checksFor(target: Target, options: CheckOptions = {}): Promise<Checks> {
  if (!target?.operations) throw new UsageError("a target is an object like { name, version, operations }");
  const { seed, runs, known: source, ...filter } = readAs(optionsSchema, options, "the second argument", "valid");
  const known = readKnown(source);
  const description = readDescription(descriptionOf(target), suite);
  checkTarget(known, description, "the option known");
  const selected = await selectChecks(suite, Object.keys(description.operations), filter);
  if (selected.length === 0) throw new UsageError("no check is selected, so nothing would be tested");
  // With no results of its own, the report holds what the file asks about operations that the target has dropped.
  const frame = await reportHeldToKnown(suite, known, emptyReport(suite, description, seed, runs), filter);

  function withText(result: Result): CheckResult {
    const replay = (): string => `give the options ${JSON.stringify({ only: [result.id], seed, runs })}`;
    const lines =
      result.status === "fail"
        ? findingLines({ lead: result, others: [] }, { ...suite, replay })
        : [oneLine(result.reason ?? ""), ...warningLines({ ...frame, results: [result], warnings: [] })];
    return { ...result, text: lines.join("\n").trim() };
  }

  const finished = new Map<string, Result>();

  function assertComplete(): void {
    const report = { ...frame, results: [...finished.values()] };
    if (finished.size > 0 && exitCodeOf(report) === 2) throw new Error(`mlspec: ${oneLine(verdictLine(report))}`);
  }

  async function resultOf(id: string): Promise<Result> {
    const { results } = await verify(suite, () => localSession(target), {
      ...{ only: [id], seed, runs },
      knownReason: source === undefined ? undefined : (check, failing) => reasonFor(known, check, failing),
    });
    const result = heldToKnown(known, results[0]);
    finished.set(id, result);
    return result;
  }

  const checks = [...selected, ...frame.results].map((one) => {
    const { id, op, claim, kind, tier } = one;
    return { id, op, claim, kind, tier, run: async () => withText("status" in one ? one : await resultOf(id)) };
  });
  return { checks, assertComplete, warnings: warningLines({ ...frame, results: [] }) };
}
