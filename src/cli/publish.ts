/** Where a report goes: the files that `--report` names, standard output and the exit code. */
import type { Report } from "../core/report.js";
import { suite } from "../suite.js";
import { junitReport } from "../verify/reports/junit.js";
import { markdownReport } from "../verify/reports/markdown.js";
import type { ReportContext } from "../verify/reports/parts.js";
import { terminalReport } from "../verify/reports/terminal.js";
import { commandLine } from "../verify/reports/text.js";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../verify/run/run.js";
import { exitCodeOf } from "../verify/run/summary.js";
import { toJson } from "../verify/transport/wire.js";
import { UsageError, unknownName } from "../verify/usage-error.js";
import type { TargetName } from "./connect.js";
import { checkDistinct, checkWritable, writeAtomically } from "./files.js";
import type { KnownOptions, ReportOptions } from "./options.js";

type Renderer = (report: Report, context: ReportContext) => string | Promise<string>;

export interface ReportFile {
  readonly render: Renderer;
  readonly path: string;
}

const FORMATS = new Map<string, Renderer>([
  ["json", (report) => `${toJson(report, 2)}\n`],
  ["junit", junitReport],
  ["markdown", markdownReport],
  // The plotting library is slow to load, so only this format pays for it.
  ["html", async (report, context) => (await import("../verify/reports/html.js")).htmlReport(report, context)],
]);

/** Reads one `--report FORMAT=FILE`, and makes sure that the file can be written. */
export function reportFile(option: string): ReportFile {
  const [, format, path] = /^([^=]*)=(.+)$/s.exec(option) ?? [];
  if (path === undefined) throw new UsageError(`--report ${option}: write it as FORMAT=FILE, such as json=report.json`);
  const render = FORMATS.get(format);
  if (!render) throw new UsageError(`--report: ${unknownName("format", format, FORMATS.keys())}`);
  checkWritable(path);
  return { render, path };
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

export async function publish(
  report: Report,
  context: ReportContext,
  files: readonly ReportFile[],
  interruption?: AbortSignal,
): Promise<void> {
  process.exitCode = interruption?.aborted ? interruption.reason : exitCodeOf(report);
  // The files come first, because a closed pipe ends the process. A full disk must not hide the verdict.
  try {
    await writeReports(report, context, files);
  } finally {
    process.stdout.write(terminalReport(report, context));
  }
}
