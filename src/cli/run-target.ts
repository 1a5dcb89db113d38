/** One target's run as the command line sets it up: its files, its time budget and its known failures. */
import type { Check } from "../core/check.js";
import type { Report } from "../core/report.js";
import { suite } from "../suite.js";
import { reference } from "../targets.js";
import { dataSuite } from "../verify/data/data-suite.js";
import { unstarted } from "../verify/run/report-frame.js";
import { verify } from "../verify/run/run.js";
import type { Filter } from "../verify/run/selection.js";
import { UsageError } from "../verify/usage-error.js";
import { connector, defaultJobs, isOwn, labelOf, type TargetName } from "./connect.js";
import type { OwnDataOptions } from "./data-options.js";
import type { KnownFile } from "./known-file.js";
import type { KnownOptions, ReportOptions, SelectionOptions } from "./options.js";
import { showProgress } from "./terminal.js";
import { startThreads } from "./threads.js";

export interface VerifyOptions extends SelectionOptions, KnownOptions, ReportOptions, OwnDataOptions {
  readonly timeout: number;
  readonly jobs?: number;
  readonly budget?: number;
  readonly shard?: Filter["shard"];
  readonly scores?: string;
  readonly require?: string[];
  readonly allow?: string[];
}

export interface TargetRun {
  readonly target: TargetName;
  readonly filter: Filter;
  readonly known: KnownFile;
  readonly options: VerifyOptions;
  readonly interruption: AbortSignal;
}

export async function runTarget({ target, filter, known, options, interruption }: TargetRun): Promise<Report> {
  const { seed, runs, jobs = defaultJobs(target), timeout, budget } = options;
  const connect = connector(target, timeout);
  const { data } = options;
  const own = data === undefined ? undefined : await dataSuite(suite, reference.operations, { ...options, data });
  const deadline = new AbortController();
  using _timer = budget === undefined ? undefined : setTimeout(() => deadline.abort(), budget * 1000);
  const signal = AbortSignal.any([interruption, deadline.signal]);
  const stopped = (): string =>
    interruption.aborted ? "the run was interrupted" : `the budget of ${budget} s ran out`;
  const onProgress = (done: number, total: number, { op, id }: Check): void =>
    showProgress(`${labelOf(target)}  [${done}/${total}] ${op}  ${id}`);
  try {
    const { knownReason, onDescribed } = known;
    const selection = { ...filter, seed, runs };
    // A thread has only the built-in checks, and no known failures.
    const isThreaded = isOwn(target) && !own && options.known === undefined;
    const sharedWork = isThreaded ? startThreads(target, selection, jobs - 1, signal) : undefined;
    const sessions = isOwn(target) ? 1 : jobs;
    const plain = await verify(own ?? suite, connect, {
      ...selection,
      jobs: sessions,
      sharedWork,
      signal,
      onProgress,
      knownReason,
      onDescribed,
    });
    const report = own?.annotate(plain) ?? plain;
    showProgress("");
    return await known.settle(report.partial ? { ...report, stopped: stopped() } : report, filter);
  } catch (error) {
    showProgress("");
    // Stopping kills a target that is still starting, which is no fault of the target's.
    if (error instanceof UsageError && signal.aborted)
      return unstarted(suite, { name: labelOf(target), seed, runs }, stopped());
    throw error;
  } finally {
    deadline.abort();
  }
}
