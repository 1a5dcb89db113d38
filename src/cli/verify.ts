/** `mlspec verify`. */
import { UsageError } from "../verify/usage-error.js";
import type { TargetName } from "./connect.js";
import { dataWords } from "./data-options.js";
import { checkDistinct } from "./files.js";
import { filterOf } from "./filter.js";
import { openKnown } from "./known-file.js";
import { publish, reportFile, seededContext } from "./publish.js";
import { runTarget, type VerifyOptions } from "./run-target.js";
import { stopOnSignals } from "./terminal.js";

async function verifyOne(target: TargetName, options: VerifyOptions): Promise<void> {
  const selection = filterOf(options);
  const files = (options.report ?? []).map(reportFile);
  checkDistinct([options.known, ...files.map(({ path }) => path)], [target, options.data ?? []].flat());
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
  if (names.length > 0 && command) throw new UsageError("name a target, or give a command after --, but not both");
  return verifyOne(command ?? names[0] ?? "reference", options);
}
