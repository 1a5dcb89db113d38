/** `--known FILE` and `--update-known`. */
import { existsSync } from "node:fs";
import type { Report } from "../core/report.js";
import { show } from "../core/show.js";
import { suite } from "../suite.js";
import { checkTarget, reasonFor, reportHeldToKnown } from "../verify/known/compare.js";
import { type Known, knownText, NOTHING_KNOWN, parseKnown } from "../verify/known/format.js";
import { NO_REASON, updatedKnown } from "../verify/known/update.js";
import { oneLine } from "../verify/reports/text.js";
import type { RunOptions } from "../verify/run/run.js";
import type { Filter } from "../verify/run/selection.js";
import { isJudged } from "../verify/run/summary.js";
import { UsageError } from "../verify/usage-error.js";
import { isOwn } from "./connect.js";
import { checkWritable, readBytes, writeAtomically } from "./files.js";

/** The file's part in one run. */
export interface KnownFile extends Pick<RunOptions, "knownReason" | "onDescribed"> {
  /** The report as it stands against the file, which this also updates if it was asked to. */
  settle(report: Report, filter: Filter): Promise<Report>;
}

function read(path: string): Known {
  return existsSync(path) ? parseKnown(readBytes(path), path) : NOTHING_KNOWN;
}

function changeLines(path: string, before: Known, after: Known): string[] {
  const onlyIn = (a: Known, b: Known): string[] => [...a.failures.keys()].filter((id) => !b.failures.has(id));
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  return [
    `Updated the known failures in ${path}: ${added.length} added, ${removed.length} removed, ${after.failures.size} in all.`,
    ...removed.map((id) => `  Removed ${id}: ${before.failures.get(id)?.reason}`),
  ];
}

function updating(path: string): KnownFile {
  checkWritable(path);
  const known = read(path);
  return {
    onDescribed(target) {
      checkTarget(known, target, path);
      // The reference is what runs when the adapter's name is forgotten, and it would empty a file that names no target.
      if (known.target !== undefined || known.failures.size === 0 || !isOwn(target.name)) return target;
      throw new UsageError(`${path} cannot hold failures of mlspec's own ${show(target.name)}. Name your target.`);
    },
    knownReason: (id) => known.failures.get(id)?.reason ?? NO_REASON,
    async settle(report, filter) {
      const isBroken = report.results.some(({ failure }) => failure) && !report.results.some(isJudged);
      const cause = report.partial
        ? "the run is partial"
        : (isBroken || report.results.length === 0) && "no answer was judged";
      if (cause) return { ...report, warnings: [...(report.warnings ?? []), `${path} was not updated: ${cause}`] };
      // Read again, since the user may have written a reason while the run went on.
      const before = read(path);
      const after = await updatedKnown(suite, before, report, filter);
      writeAtomically(path, knownText(after));
      console.error(changeLines(path, before, after).map(oneLine).join("\n"));
      return reportHeldToKnown(suite, after, report, filter);
    },
  };
}

/** Any fault in the file is reported here, before the run. */
export function openKnown(path: string | undefined, isUpdating = false): KnownFile {
  if (path === undefined) {
    if (isUpdating) throw new UsageError("--update-known needs --known FILE, the file to write");
    return { settle: async (report) => report };
  }
  if (isUpdating) return updating(path);
  if (!existsSync(path)) throw new UsageError(`${path}: no such file. Add --update-known to create it.`);
  const known = read(path);
  return {
    onDescribed(target) {
      checkTarget(known, target, path);
      return target;
    },
    knownReason: (id, failing) => reasonFor(known, id, failing),
    settle: (report, filter) => reportHeldToKnown(suite, known, report, filter),
  };
}
