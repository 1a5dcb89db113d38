/** `--known FILE` and `--update-known`. */
import { existsSync } from "node:fs";
import type { FailureKind, Report } from "../core/report.js";
import { suite } from "../suite.js";
import { reasonFor, reportHeldToKnown } from "../verify/known/compare.js";
import { type Known, knownText, NOTHING_KNOWN, parseKnown } from "../verify/known/format.js";
import { NO_REASON, updatedKnown } from "../verify/known/update.js";
import { inert } from "../verify/reports/text.js";
import type { Filter } from "../verify/run/selection.js";
import { UsageError } from "../verify/usage-error.js";
import { checkWritable, readBytes, writeAtomically } from "./files.js";

/** The file's part in one run. */
export interface KnownFile {
  knownReason?(id: string, kind: FailureKind): string | undefined;
  /** The report as it stands against the file, which this also updates if it was asked to. */
  settle(report: Report, filter: Filter): Promise<Report>;
}

function read(path: string): Known {
  return existsSync(path) ? parseKnown(readBytes(path), path) : NOTHING_KNOWN;
}

function changesBetween(before: Known, after: Known): string {
  const onlyIn = (a: Known, b: Known): number => [...a.failures.keys()].filter((id) => !b.failures.has(id)).length;
  return `${onlyIn(after, before)} added, ${onlyIn(before, after)} removed, ${after.failures.size} in all`;
}

function updating(path: string): KnownFile {
  checkWritable(path);
  const known = read(path);
  const kinds = new Map<string, Set<FailureKind>>();
  return {
    knownReason(id, kind) {
      kinds.set(id, (kinds.get(id) ?? new Set<FailureKind>()).add(kind));
      return known.failures.get(id)?.reason ?? NO_REASON;
    },
    async settle(report, filter) {
      const isUnfit = report.partial || report.results.length === 0;
      const cause = report.partial ? "the run is partial" : "nothing was checked";
      if (isUnfit) return { ...report, warnings: [...(report.warnings ?? []), `${path} was not updated: ${cause}`] };
      // Read again, since the user may have written a reason while the run went on.
      const before = read(path);
      const after = await updatedKnown(suite, before, report, kinds, filter);
      writeAtomically(path, knownText(after));
      console.error(inert(`Updated the known failures in ${path}: ${changesBetween(before, after)}.`));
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
    knownReason: (id, kind) => reasonFor(known, id, kind),
    settle: (report, filter) => reportHeldToKnown(suite, known, report, filter),
  };
}
