/** `mlspec merge`. */
import { suite } from "../suite.js";
import { mergeShards } from "../verify/run/merge.js";
import type { ReportOptions } from "./options.js";
import { publish, replacingReports, reportFiles, seededContext } from "./publish.js";
import { readReport } from "./saved-report.js";

export async function mergeCommand(paths: readonly string[], options: ReportOptions): Promise<void> {
  const files = reportFiles(options, paths);
  const { report, target } = await replacingReports(files, { name: "merge" }, async () => {
    const parts = paths.map((name) => ({ name, report: readReport(name) }));
    return { report: await mergeShards(suite, parts), target: parts[0].report.shard?.target ?? "TARGET" };
  });
  await publish(report, seededContext(target, report), files);
}
