import type { Suite } from "../../core/check.js";
import { REPORT_FORMAT, type Report } from "../../core/report.js";
import { PROTOCOL_VERSION } from "../../core/target.js";

export const DEFAULT_SEED = 0;
export const DEFAULT_RUNS = 100;

/** A report with no results yet. */
export function emptyReport(suite: Suite, target: Report["target"], seed: number, runs: number): Report {
  const versions = { mlspec: suite.version, protocol: PROTOCOL_VERSION, node: process.version, target: target.version };
  return { format: REPORT_FORMAT, seed, runs, partial: false, versions, target, milliseconds: 0, results: [] };
}

/** A run as it is known before the target starts. */
export interface Intent extends Partial<Pick<Report, "seed" | "runs" | "shard">> {
  readonly name: string;
}

/** The report on a target that never got as far as its first check. */
export function unstarted(suite: Suite, intent: Intent, stopped: string): Report {
  const { name, seed = DEFAULT_SEED, runs = DEFAULT_RUNS, shard } = intent;
  const target = { name, version: "", operations: {}, notes: [] };
  return { ...emptyReport(suite, target, seed, runs), partial: true, stopped, shard };
}
