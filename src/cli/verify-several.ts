/** `mlspec verify` with several targets, one after another. A target that does not start costs only its own row. */
import { styleText } from "node:util";
import type { Check } from "../core/check.js";
import type { Report } from "../core/report.js";
import { suite } from "../suite.js";
import { type Entrant, outcomeOf, scoresCsv, scoreTable } from "../verify/reports/scores.js";
import { selectChecks } from "../verify/run/selection.js";
import { counted, exitCodeOf } from "../verify/run/summary.js";
import { UsageError, unknownName } from "../verify/usage-error.js";
import type { TargetName } from "./connect.js";
import { checkDistinct, checkWritable, writeAtomically } from "./files.js";
import { filterOf } from "./filter.js";
import { type KnownFile, openKnown } from "./known-file.js";
import { PLACEHOLDER } from "./options.js";
import { type ReportFile, reportFile, seededContext, writeReports } from "./publish.js";
import { labelOf, runTarget, type TargetRun, unstarted, type VerifyOptions } from "./run-target.js";
import { stopOnSignals } from "./terminal.js";

interface Plan {
  readonly label: string;
  readonly target: TargetName;
  readonly files: readonly ReportFile[];
  readonly knownPath?: string;
  readonly known: KnownFile;
}

const COLORS = { pass: "green", fail: "red", incomplete: "yellow", partial: "yellow", error: "yellow" } as const;

function filled(pattern: string, text: string): string {
  return pattern.replaceAll(PLACEHOLDER, () => text);
}

function planFor(label: string, target: TargetName, options: VerifyOptions): Plan {
  const fileName = label.replace(/[^\p{L}\p{M}\p{N}.-]+/gu, "_").replace(/^[._-]+/, "");
  const knownPath = options.known && filled(options.known, fileName);
  const files = (options.report ?? []).map((option) => reportFile(filled(option, fileName)));
  return { label, target, files, knownPath, known: openKnown(knownPath, options.updateKnown) };
}

function plansFor(names: readonly string[], command: readonly string[] | undefined, options: VerifyOptions): Plan[] {
  if (options.data !== undefined) throw new UsageError("--data takes one target at a time, and gives no scores");
  if (options.shard) throw new UsageError("--shard splits one target's run. Split a list of targets yourself.");
  const shared = [options.known, ...(options.report ?? [])].find((option) => option?.includes(PLACEHOLDER) === false);
  if (shared !== undefined && names.length > 1) {
    throw new UsageError(`${shared}: each target needs a file of its own, so put ${PLACEHOLDER} in the file's name`);
  }
  if (names.length === 0) return [planFor(labelOf(command ?? "reference"), command ?? "reference", options)];
  return [...new Set(names)].map((name) => planFor(name, command?.map((word) => filled(word, name)) ?? name, options));
}

/** A check that needs an optional input counts only if that input is required, so that a right solution scores 100. */
async function scoredChecks(options: VerifyOptions): Promise<Check[]> {
  const { require: required = [] } = options;
  const selected = await selectChecks(suite, [...suite.specs.keys()], filterOf(options));
  const needed = new Set(selected.flatMap(({ needs }) => needs));
  const stranger = required.find((name) => !needed.has(name));
  if (stranger !== undefined) throw new UsageError(`--require: ${unknownName("optional input", stranger, needed)}`);
  const checks = selected.filter(({ needs }) => needs.every((name) => required.includes(name)));
  if (checks.length === 0) throw new UsageError("--only, --tier and --require leave no check to score");
  return checks;
}

async function reportOn(run: TargetRun): Promise<Report> {
  try {
    return await runTarget(run);
  } catch (error) {
    if (error instanceof UsageError) return unstarted(run.target, run.options, error.message);
    throw error;
  }
}

export async function verifySeveral(
  names: readonly string[],
  command: readonly string[] | undefined,
  options: VerifyOptions,
): Promise<void> {
  const { scores } = options;
  const filter = { ...filterOf(options), allowsUndeclared: true };
  const checks = await scoredChecks(options);
  const plans = plansFor(names, command, options);
  if (scores !== undefined) checkWritable(scores);
  const written = plans.flatMap(({ knownPath, files }) => [knownPath, ...files.map(({ path }) => path)]);
  checkDistinct([scores, ...written], [...names, ...(command ?? [])]);

  const interruption = stopOnSignals();
  const entrants = plans.map(
    ({ label, target }): Entrant => ({ label, report: unstarted(target, options, "not run") }),
  );
  const table = scoreTable(
    entrants.map(({ label }) => label),
    checks,
  );
  console.log(styleText("dim", table.heading));
  for (const [i, { label, target, files, known }] of plans.entries()) {
    if (interruption.aborted) break;
    const report = await reportOn({ target, filter, known, options, interruption });
    entrants[i] = { label, report };
    await writeReports(report, seededContext(target, report), files);
    // After each target, so that a run that is killed still leaves the scores so far.
    if (scores !== undefined) writeAtomically(scores, scoresCsv(entrants, checks));
    console.log(styleText(COLORS[outcomeOf(report, checks)], table.line(entrants[i])));
  }

  const codes = entrants.map(({ report }) => exitCodeOf(report));
  const passed = entrants.filter(({ report }) => outcomeOf(report, checks) === "pass").length;
  console.log(
    `\n${passed} of ${counted(plans.length, "target")} passed; a score is out of ${counted(checks.length, "check")}`,
  );
  process.exitCode = interruption.aborted ? interruption.reason : codes.includes(1) ? 1 : codes.includes(2) ? 2 : 0;
}
