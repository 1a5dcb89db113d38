/** `mlspec merge`. */
import { suite } from "../suite.js";
import { mergeShards } from "../verify/run/merge.js";
import type { ReportOptions } from "./options.js";
import { publish, reportFiles, seededContext } from "./publish.js";
import { readReport } from "./saved-report.js";

export async function mergeCommand(paths: readonly string[], options: ReportOptions): Promise<void> {
  const files = reportFiles(options, paths);
  const parts = paths.map((name) => ({ name, report: readReport(name) }));
  const report = await mergeShards(suite, parts);
  await publish(report, seededContext(parts[0].report.shard?.target ?? "TARGET", report), files);
}
