/** `mlspec replay`. The target is always named by the user: a report is data, and nothing in it is ever run. */
import { suite } from "../suite.js";
import { replaySuite } from "../verify/run/replay.js";
import { verify } from "../verify/run/run.js";
import { UsageError } from "../verify/usage-error.js";
import { connector } from "./connect.js";
import type { ReportOptions } from "./options.js";
import { invocation, publish, reportFiles } from "./publish.js";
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
  const saved = readReport(path);
  const replayed = await replaySuite(suite, saved, id);
  const signal = stopOnSignals();
  const settings = { only: [id], seed: saved.seed, runs: saved.runs, signal };
  const report = await verify(replayed, connector(target, options.timeout), settings);
  await publish(report, { ...suite, replay: () => invocation(["replay", path, id], target) }, files, signal);
}
