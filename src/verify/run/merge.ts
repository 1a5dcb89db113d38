/** Joins the reports of a run's shards into the report that one run would have given. */
import type { Suite } from "../../core/check.js";
import type { Report } from "../../core/report.js";
import { UsageError } from "../usage-error.js";
import { selectChecks } from "./selection.js";

export interface Part {
  /** What an error calls it. */
  readonly name: string;
  readonly report: Report;
}

/** What the shards of one run have in common. The target's path is not among it, since it may differ by machine. */
const SHARED: Readonly<Record<string, (report: Report) => unknown>> = {
  "the number of shards": ({ shard }) => shard?.count,
  "--only": ({ shard }) => shard?.only,
  "--tier": ({ shard }) => shard?.tiers,
  "--seed": ({ seed }) => seed,
  "--runs": ({ runs }) => runs,
  "the version of mlspec": ({ versions }) => versions.mlspec,
  "the target's name or version": ({ target }) => [target.name, target.version],
  "the target's declarations": ({ target }) => Object.entries(target.operations).sort(([a], [b]) => (a < b ? -1 : 1)),
};

function byIndex(parts: readonly Part[]): Map<number, Part> {
  const shards = new Map<number, Part>();
  for (const part of parts) {
    const { shard } = part.report;
    if (!shard) throw new UsageError(`${part.name} is not the report of a shard: its run had no --shard`);
    const twin = shards.get(shard.index);
    if (twin) throw new UsageError(`${twin.name} and ${part.name} are both shard ${shard.index}`);
    shards.set(shard.index, part);
  }
  return new Map([...shards].sort(([a], [b]) => a - b));
}

function checkAlike([first, ...rest]: readonly Part[]): void {
  for (const [what, read] of Object.entries(SHARED)) {
    const odd = rest.find(({ report }) => JSON.stringify(read(report)) !== JSON.stringify(read(first.report)));
    if (odd) throw new UsageError(`${first.name} and ${odd.name} are not shards of one run: they differ in ${what}`);
  }
}

/** A missing shard makes the whole partial, so that a lost CI job cannot pass for a green one. */
export async function mergeShards(suite: Suite, parts: readonly Part[]): Promise<Report> {
  const shards = byIndex(parts);
  // A shard that was stopped before its target started knows nothing of the target.
  const started = [...shards.values()].filter(({ report }) => !report.partial || report.results.length > 0);
  const [{ report: first }] = started.length > 0 ? started : parts;
  checkAlike(started);
  const reports = [...shards.values()].map(({ report }) => report);
  const gaps = Array.from({ length: first.shard?.count ?? 0 }, (_, i) => i + 1).flatMap((index) => {
    const report = shards.get(index)?.report;
    if (!report) return `shard ${index} is missing`;
    return report.partial ? `in shard ${index}, ${report.stopped ?? "the run was stopped"}` : [];
  });
  const results = reports.flatMap((report) => report.results);
  const checks = await selectChecks(suite, [...new Set(results.map(({ op }) => op))], {});
  const positions = new Map(checks.map(({ id }, position) => [id, position]));
  const warnings = [...new Set(reports.flatMap((report) => report.warnings ?? []))];
  return {
    ...first,
    partial: gaps.length > 0,
    stopped: gaps.join(", ") || undefined,
    shard: undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
    milliseconds: reports.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    results: results.sort((a, b) => (positions.get(a.id) ?? checks.length) - (positions.get(b.id) ?? checks.length)),
  };
}
