/** `mlspec verify` with several targets, one after another. A target that does not start costs only its own row. */
import { styleText } from "node:util";
import type { Check } from "../core/check.js";
import type { Report } from "../core/report.js";
import { suite } from "../suite.js";
import { type Graded, outcomeOf, SCORES_FILE, scoresCsv, scoreTable } from "../verify/reports/scores.js";
import { unstarted } from "../verify/run/report-frame.js";
import { ALLOWANCES, type Allowance, earnedIn, tightened } from "../verify/run/scoring.js";
import { selectChecks } from "../verify/run/selection.js";
import { counted, exitCodeOf } from "../verify/run/summary.js";
import { UsageError, unknownName } from "../verify/usage-error.js";
import { labelOf, type TargetName } from "./connect.js";
import { checkDistinct, checkReplaceable, writeAtomically } from "./files.js";
import { filterOf } from "./filter.js";
import { openKnown } from "./known-file.js";
import { PLACEHOLDER } from "./options.js";
import { type ReportFile, replacingReports, reportFile, seededContext, writeReports } from "./publish.js";
import { runTarget, type TargetRun, type VerifyOptions } from "./run-target.js";
import { print, stopOnSignals } from "./terminal.js";

interface Plan {
  readonly label: string;
  readonly target: TargetName;
  readonly files: readonly ReportFile[];
  readonly knownPath?: string;
}

const COLORS = { pass: "green", fail: "red", incomplete: "yellow", partial: "yellow", error: "yellow" } as const;

function filled(pattern: string, text: string): string {
  return pattern.replaceAll(PLACEHOLDER, () => text);
}

function planFor(label: string, target: TargetName, options: VerifyOptions): Plan {
  const fileName = label.replace(/[^\p{L}\p{M}\p{N}.-]+/gu, "_").replace(/^[._-]+/, "");
  const knownPath = options.known && filled(options.known, fileName);
  const files = (options.report ?? []).map((option) => reportFile(filled(option, fileName)));
  return { label, target, files, knownPath };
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
  const { seed, runs } = run.options;
  try {
    return await runTarget(run);
  } catch (error) {
    if (error instanceof UsageError) return unstarted(suite, { name: labelOf(run.target), seed, runs }, error.message);
    throw error;
  }
}

function allowanceNamed(name: string): Allowance {
  const allowance = ALLOWANCES.find((one) => one === name);
  if (!allowance) throw new UsageError(`--allow: ${unknownName("name", name, ALLOWANCES)}`);
  return allowance;
}

/** The report holds a target to what it declares. For the score, any operation that this loosens is run again without. */
async function entrantOf(label: string, run: TargetRun, allowed: readonly Allowance[]): Promise<Graded> {
  const report = await reportOn(run);
  const strict = tightened(report.target, allowed);
  const asDeclared = report.results.filter(({ op }) => !Object.hasOwn(strict.operations, op));
  if (asDeclared.length === report.results.length) return { label, report, earned: earnedIn(asDeclared, allowed) };
  // Only the passes matter, and a failure that is taken as known costs no shrinking.
  const known = { ...openKnown(undefined), onDescribed: () => strict, knownReason: () => "" };
  const again = await reportOn({ ...run, known });
  const earned = earnedIn([...asDeclared, ...again.results], allowed);
  return { label, earned, report: again.partial ? { ...report, partial: true, stopped: again.stopped } : report };
}

export async function verifySeveral(
  names: readonly string[],
  command: readonly string[] | undefined,
  options: VerifyOptions,
): Promise<void> {
  const { scores, seed, runs } = options;
  const plans = plansFor(names, command, options);
  if (scores !== undefined) checkReplaceable(scores, SCORES_FILE);
  const files = plans.flatMap((plan) => plan.files);
  const written = [scores, ...plans.map(({ knownPath }) => knownPath), ...files.map(({ path }) => path)];
  checkDistinct(written, [...names, ...(command ?? [])]);
  const { filter, allowed, checks, knowns } = await replacingReports(
    files,
    { name: "not run", seed, runs },
    async () => ({
      filter: { ...filterOf(options), allowsUndeclared: true },
      allowed: (options.allow ?? []).map(allowanceNamed),
      checks: await scoredChecks(options),
      knowns: plans.map(({ knownPath }) => openKnown(knownPath, options.updateKnown)),
    }),
  );

  const interruption = stopOnSignals();
  const labels = plans.map(({ label }) => label);
  const entrants = labels.map(
    (label): Graded => ({
      label,
      report: unstarted(suite, { name: label, seed, runs }, "not run"),
      earned: new Set(),
    }),
  );
  const table = scoreTable(labels, checks);
  print(`${styleText("dim", table.heading)}\n`);
  for (const [i, { label, target, files }] of plans.entries()) {
    if (interruption.aborted) break;
    entrants[i] = await entrantOf(label, { target, filter, known: knowns[i], options, interruption }, allowed);
    const { report } = entrants[i];
    await writeReports(report, seededContext(target, report), files);
    // After each target, so that a run that is killed still leaves the scores so far.
    if (scores !== undefined) writeAtomically(scores, scoresCsv(entrants, checks));
    print(`${styleText(COLORS[outcomeOf(entrants[i], checks)], table.line(entrants[i]))}\n`);
  }

  const codes = entrants.map(({ report }) => exitCodeOf(report));
  const passed = entrants.filter((entrant) => outcomeOf(entrant, checks) === "pass").length;
  print(
    `\n${passed} of ${counted(plans.length, "target")} passed; a score is out of ${counted(checks.length, "check")}\n`,
  );
  process.exitCode = interruption.aborted ? interruption.reason : codes.includes(1) ? 1 : codes.includes(2) ? 2 : 0;
}
