/** `mlspec verify`. */
import { UsageError } from "../verify/usage-error.js";
import type { TargetName } from "./connect.js";
import { dataWords } from "./data-options.js";
import { filterOf } from "./filter.js";
import { openKnown } from "./known-file.js";
import { PLACEHOLDER } from "./options.js";
import { publish, reportFiles, seededContext } from "./publish.js";
import { runTarget, type VerifyOptions } from "./run-target.js";
import { stopOnSignals } from "./terminal.js";

async function verifyOne(target: TargetName, options: VerifyOptions): Promise<void> {
  const selection = filterOf(options);
  const files = reportFiles(options, [target, options.data ?? []].flat());
  const known = openKnown(options.known, options.updateKnown);
  const interruption = stopOnSignals();
  const filter = { ...selection, shard: options.shard };
  const report = await runTarget({ target, filter, known, options, interruption });
  const shard = options.shard && { ...options.shard, ...selection, target };
  await publish({ ...report, shard }, seededContext(target, report, dataWords(options)), files, interruption);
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
  if (names.length > 1 || hasPattern || options.scores !== undefined || options.require) {
    return (await import("./verify-several.js")).verifySeveral(names, command, options);
  }
  return verifyOne(command ?? names[0] ?? "reference", options);
}
