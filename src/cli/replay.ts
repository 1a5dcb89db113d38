/** `mlspec replay`. The target is always named by the user: a report is data, and nothing in it is ever run. */
import { suite } from "../suite.js";
import { replaySuite } from "../verify/run/replay.js";
import { verify } from "../verify/run/run.js";
import { UsageError } from "../verify/usage-error.js";
import { connector, labelOf } from "./connect.js";
import type { ReportOptions } from "./options.js";
import { invocation, publish, replacingReports, reportFiles } from "./publish.js";
import { readReport } from "./saved-report.js";
import { stopOnSignals } from "./terminal.js";

export async function replayCommand(
  path: string,
  id: string,
  name: string | undefined,
  command: readonly string[] | undefined,
  options: ReportOptions & { readonly timeout: number },
): Promise<void> {
  const target = name ?? command;
  if (target === undefined || (name !== undefined && command)) {
    throw new UsageError("name a target after the check's id, or give a command after --, but not both");
  }
  const files = reportFiles(options, [path, target].flat());
  const signal = stopOnSignals();
  const report = await replacingReports(files, { name: labelOf(target) }, async () => {
    const saved = readReport(path);
    const settings = { only: [id], seed: saved.seed, runs: saved.runs, signal };
    return verify(await replaySuite(suite, saved, id), connector(target, options.timeout), settings);
  });
  await publish(report, { ...suite, replay: () => invocation(["replay", path, id], target) }, files, signal);
}
