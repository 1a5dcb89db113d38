import type { Suite } from "../../core/check.js";
import { REPORT_FORMAT, type Report } from "../../core/report.js";
import { PROTOCOL_VERSION } from "../../core/target.js";

/** A report with no results yet. */
export function emptyReport(suite: Suite, target: Report["target"], seed: number, runs: number): Report {
  const versions = { mlspec: suite.version, protocol: PROTOCOL_VERSION, node: process.version, target: target.version };
  return { format: REPORT_FORMAT, seed, runs, partial: false, versions, target, milliseconds: 0, results: [] };
}
