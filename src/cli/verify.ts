/** `mlspec verify`. */
import { constants } from "node:os";
import picocolors from "picocolors";
import type { Check } from "../contract/support/check.js";
import type { Report } from "../contract/support/report.js";
import { TIERS, type Tier } from "../contract/support/target.js";
import { suite } from "../suite.js";
import { type ReportContext, terminalReport } from "../verify/reports/terminal.js";
import { commandLine } from "../verify/reports/text.js";
import { DEFAULT_RUNS, DEFAULT_SEED, verify } from "../verify/run.js";
import { exitCodeOf } from "../verify/summary.js";
import { UsageError, unknownName } from "../verify/usage-error.js";
import { toJson } from "../verify/wire.js";
import { connector } from "./connect.js";
import { checkWritable, writeAtomically } from "./files.js";

export interface VerifyOptions {
  readonly only?: string[];
  readonly tier?: string[];
  readonly seed?: number;
  readonly runs?: number;
  readonly timeout: number;
  readonly jobs: number;
  readonly report?: string[];
}

type Renderer = (report: Report, context: ReportContext) => string;

const FORMATS = new Map<string, Renderer>([["json", (report) => `${toJson(report, 2)}\n`]]);

function reportFile(option: string): { render: Renderer; path: string } {
  const [, format, path] = /^([^=]*)=(.+)$/s.exec(option) ?? [];
  if (path === undefined) throw new UsageError(`--report ${option}: write it as FORMAT=FILE, such as json=report.json`);
  const render = FORMATS.get(format);
  if (!render) throw new UsageError(`--report: ${unknownName("format", format, FORMATS.keys())}`);
  checkWritable(path);
  return { render, path };
}

function tierNamed(name: string): Tier {
  const tier = TIERS.find((one) => one === name);
  if (!tier) throw new UsageError(`--tier: ${unknownName("tier", name, TIERS)}`);
  return tier;
}

function showProgress(done: number, total: number, next: Check): void {
  const line = `[${done}/${total}] ${next.op}  ${next.id}`;
  process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** The first signal stops the run, which then writes what it has. A second ends the process at once. */
function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => (controller.signal.aborted ? process.exit(exitCode) : controller.abort(exitCode)));
  }
  return controller.signal;
}

export async function verifyCommand(
  name: string | undefined,
  command: readonly string[] | undefined,
  options: VerifyOptions,
): Promise<void> {
  if (name !== undefined && command) throw new UsageError("name a target, or give a command after --, but not both");
  const target = command ?? name ?? "reference";
  const { only, seed = DEFAULT_SEED, runs = DEFAULT_RUNS, jobs } = options;
  const tiers = options.tier?.map(tierNamed);
  const files = (options.report ?? []).map(reportFile);
  const connect = connector(target, options.timeout);
  const signal = stopOnSignals();
  const onProgress = process.stderr.isTTY ? showProgress : undefined;

  const report = await verify(suite, connect, { only, tiers, seed, runs, jobs, signal, onProgress }).finally(
    () => onProgress && process.stderr.write("\r\x1b[K"),
  );

  const settings = [
    ...(seed === DEFAULT_SEED ? [] : ["--seed", `${seed}`]),
    ...(runs === DEFAULT_RUNS ? [] : ["--runs", `${runs}`]),
  ];
  const [before, after] = typeof target === "string" ? [[target], []] : [[], ["--", ...target]];
  const context: ReportContext = {
    claim: suite.claim,
    replay: ({ id }) => commandLine(["mlspec", "verify", ...before, ...settings, "--only", id, ...after]),
  };
  process.exitCode = signal.aborted ? signal.reason : exitCodeOf(report);
  for (const { render, path } of files) writeAtomically(path, render(report, context));
  process.stdout.write(terminalReport(report, context, process.stdout.isTTY === true && picocolors.isColorSupported));
}
