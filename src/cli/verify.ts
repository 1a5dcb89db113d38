/** `mlspec verify`. */
import type { Report } from "../core/report.js";
import { UsageError } from "../verify/usage-error.js";
import { labelOf, type TargetName } from "./connect.js";
import { dataWords } from "./data-options.js";
import { filterOf } from "./filter.js";
import { openKnown } from "./known-file.js";
import { PLACEHOLDER } from "./options.js";
import { publish, replacingReports, reportFiles, seededContext } from "./publish.js";
import { runTarget, type VerifyOptions } from "./run-target.js";
import { stopOnSignals } from "./terminal.js";

async function verifyOne(target: TargetName, options: VerifyOptions): Promise<void> {
  const files = reportFiles(options, [target, options.data ?? []].flat());
  const interruption = stopOnSignals();
  async function run(): Promise<Report> {
    const selection = filterOf(options);
    const known = openKnown(options.known, options.updateKnown);
    const report = await runTarget({
      target,
      filter: { ...selection, shard: options.shard },
      known,
      options,
      interruption,
    });
    return { ...report, shard: options.shard && { ...options.shard, ...selection, target } };
  }
  const shard = options.shard && { ...options.shard, only: [], tiers: [], target };
  const report = await replacingReports(files, { ...options, name: labelOf(target), shard }, run);
  await publish(report, seededContext(target, report, dataWords(options)), files, interruption);
}

export async function verifyCommand(
  names: readonly string[],
  command: readonly string[] | undefined,
  options: VerifyOptions,
): Promise<void> {
  const isPattern = (word: string | undefined): boolean => word?.includes(PLACEHOLDER) === true;
  if (names.length > 0 && command && !command.some(isPattern)) {
    throw new UsageError(`name a target, or give a command after --, but not both, unless it holds ${PLACEHOLDER}`);
  }
  if (names.length === 0 && command?.some(isPattern)) {
    throw new UsageError(`the command holds ${PLACEHOLDER}, but no target is named. Name targets before the options.`);
  }
  const hasPattern = [options.known, ...(options.report ?? []), ...(command ?? [])].some(isPattern);
  if (names.length > 1 || hasPattern || options.scores !== undefined || options.require || options.allow) {
    return (await import("./verify-several.js")).verifySeveral(names, command, options);
  }
  return verifyOne(command ?? names[0] ?? "reference", options);
}
