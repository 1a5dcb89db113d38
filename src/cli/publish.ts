/** Where a report goes: the files that `--report` names, standard output and the exit code. */

import { existsSync } from "node:fs";
import type { Report } from "../core/report.js";
import { suite } from "../suite.js";
import { junitReport } from "../verify/reports/junit.js";
import { markdownReport } from "../verify/reports/markdown.js";
import type { ReportContext } from "../verify/reports/parts.js";
import { terminalReport } from "../verify/reports/terminal.js";
import { commandLine } from "../verify/reports/text.js";
import { DEFAULT_RUNS, DEFAULT_SEED, type Intent, unstarted } from "../verify/run/report-frame.js";
import { exitCodeOf } from "../verify/run/summary.js";
import { toJson } from "../verify/transport/wire.js";
import { messageOf, UsageError, unknownName } from "../verify/usage-error.js";
import type { TargetName } from "./connect.js";
import { checkDistinct, checkReplaceable, type FileKind, writeAtomically } from "./files.js";
import type { KnownOptions, ReportOptions } from "./options.js";
import { print } from "./terminal.js";

type Renderer = (report: Report, context: ReportContext) => string | Promise<string>;

export interface ReportFile {
  readonly render: Renderer;
  readonly path: string;
}

const FORMATS = new Map<string, FileKind & { readonly render: Renderer }>([
  ["json", { extensions: [".json"], opening: '{\n  "format"', render: (report) => `${toJson(report, 2)}\n` }],
  ["junit", { extensions: [".xml"], opening: "<?xml", render: junitReport }],
  ["markdown", { extensions: [".md", ".markdown"], opening: "## mlspec", render: markdownReport }],
  ["html", { extensions: [".html", ".htm"], opening: "<!doctype html", render: htmlReport }],
]);

/** The plotting library is slow to load, so only this format pays for it. */
async function htmlReport(report: Report, context: ReportContext): Promise<string> {
  return (await import("../verify/reports/html.js")).htmlReport(report, context);
}

/** Reads one `--report FORMAT=FILE`, and makes sure that the file can be written. */
export function reportFile(option: string): ReportFile {
  const [, format, path] = /^([^=]*)=(.+)$/s.exec(option) ?? [];
  if (path === undefined) throw new UsageError(`--report ${option}: write it as FORMAT=FILE, such as json=report.json`);
  const kind = FORMATS.get(format);
  if (!kind) throw new UsageError(`--report: ${unknownName("format", format, FORMATS.keys())}`);
  checkReplaceable(path, kind);
  return { render: kind.render, path };
}

/** Every `--report` of a command. None may be the known-failures file, or one of the files that it reads. */
export function reportFiles(options: ReportOptions & KnownOptions, read: readonly string[]): ReportFile[] {
  const files = (options.report ?? []).map(reportFile);
  checkDistinct([options.known, ...files.map(({ path }) => path)], read);
  return files;
}

/** An mlspec command line. A target's name stands before the options, and a command of its own after them. */
export function invocation(words: readonly string[], target: TargetName, options: readonly string[] = []): string {
  const rest = typeof target === "string" ? [target, ...options] : [...options, "--", ...target];
  return commandLine(["mlspec", ...words, ...rest]);
}

/** The context of a run whose checks can be had again from the seed. */
export function seededContext(target: TargetName, { seed, runs }: Report, more: readonly string[] = []): ReportContext {
  const settings = [
    ...(seed === DEFAULT_SEED ? [] : ["--seed", `${seed}`]),
    ...(runs === DEFAULT_RUNS ? [] : ["--runs", `${runs}`]),
  ];
  return { ...suite, replay: ({ id }) => invocation(["verify"], target, [...more, ...settings, "--only", id]) };
}

export async function writeReports(
  report: Report,
  context: ReportContext,
  files: readonly ReportFile[],
): Promise<void> {
  for (const { render, path } of files) writeAtomically(path, await render(report, context));
}

/**
 * An earlier run's green report must never stand for this run, however this one ends. So before `work` begins, each
 * file that exists gets a partial report, and if `work` throws, each gets one with the cause.
 */
export async function replacingReports<Value>(
  files: readonly ReportFile[],
  intent: Intent,
  work: () => Promise<Value>,
): Promise<Value> {
  const stale = files.filter(({ path }) => existsSync(path));
  const write = (cause: string, to: readonly ReportFile[]): Promise<void> =>
    writeReports(unstarted(suite, intent, cause), { ...suite, replay: () => "" }, to);
  await write("the run did not finish", stale);
  try {
    return await work();
  } catch (error) {
    await write(messageOf(error), files);
    throw error;
  }
}

export async function publish(
  report: Report,
  context: ReportContext,
  files: readonly ReportFile[],
  interruption?: AbortSignal,
): Promise<void> {
  process.exitCode = interruption?.aborted ? interruption.reason : exitCodeOf(report);
  // A full disk must not hide the verdict.
  try {
    await writeReports(report, context, files);
  } finally {
    print(terminalReport(report, context));
  }
}
