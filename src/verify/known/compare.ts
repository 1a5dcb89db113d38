/** Holds a run against the known failures. */
import type { Suite } from "../../core/check.js";
import type { Failing, Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";
import { type Description, UNNAMED } from "../run/description.js";
import { skipped } from "../run/run-check.js";
import { type Filter, selectChecks } from "../run/selection.js";
import { nearNames, UsageError } from "../usage-error.js";
import { excessOver } from "./failing.js";
import type { Known } from "./format.js";

const UPDATE = "run again with --update-known.";

/** Another target's failures would excuse this one's, and an update would delete their reasons. */
export function checkTarget({ target }: Known, { name }: Description, file: string): void {
  if (target === undefined || name === UNNAMED || name === target) return;
  throw new UsageError(
    `${file} holds the known failures of ${show(target)}, but this target is ${show(name)}. ` +
      'Name the right target, or if it was renamed, change "target" in the file.',
  );
}

/** The user's reason, if the check is known to fail so. */
export function reasonFor({ failures }: Known, id: string, failing: Failing): string | undefined {
  const entry = failures.get(id);
  return entry && excessOver(entry, failing) === undefined ? entry.reason : undefined;
}

/** A result of a run that was given `reasonFor`, as it stands once the file's other demands are made. */
export function heldToKnown(known: Known, result: Result): Result {
  const { id, op, status, kind, failing } = result;
  const entry = known.failures.get(id);
  if (status === "pass" && entry) {
    // A property draws its inputs, so another seed may well find the failure again.
    if (kind === "property") return { ...result, surprise: "passes" };
    const message = "this is a known failure, but it now passes";
    return { ...result, status: "fail", surprise: "passes", message, cure: `Remove its entry, or ${UPDATE}` };
  }
  if (status === "skip") {
    if (known.mayDecline.get(op)?.includes(id)) return { ...result, mayDecline: true };
    const isExcused = known.maySkip.get(op)?.includes(id) ?? entry === undefined;
    if (isExcused) return result;
    const message = `this check is now skipped, which the known-failures file does not allow: ${result.reason}`;
    return { ...result, status: "fail", surprise: "skipped", message, cure: `If that is intended, ${UPDATE}` };
  }
  const change = status === "fail" && entry && failing && excessOver(entry, failing);
  if (!change) return result;
  return { ...result, evidence: [change, result.evidence].filter(Boolean).join(" ") };
}

/** The operations that the file has seen and the target has dropped. */
export function droppedOperations(known: Known, { target }: Report): string[] {
  return [...known.maySkip.keys()].filter((op) => !Object.hasOwn(target.operations, op));
}

/** Entries that no run of this target can reach, whatever its filter. */
async function strayEntries(suite: Suite, known: Known, report: Report): Promise<string[]> {
  const ops = [...Object.keys(report.target.operations), ...known.maySkip.keys()];
  const ids = new Set((await selectChecks(suite, ops, {})).map(({ id }) => id));
  return [...known.failures.keys()]
    .filter((id) => !ids.has(id))
    .map((id) => {
      const [near] = nearNames(id, ids);
      return `the known failure ${id} is no check of this target's operations${near ? `. Did you mean ${near}?` : ""}`;
    });
}

export async function reportHeldToKnown(suite: Suite, known: Known, report: Report, filter: Filter): Promise<Report> {
  const dropped = await selectChecks(suite, droppedOperations(known, report), { ...filter, allowsUndeclared: true });
  const unrun = dropped.map((check) => skipped(check, `the target no longer declares ${check.op}`));
  const results = [...report.results, ...unrun].map((result) => heldToKnown(known, result));
  const warnings = [...(report.warnings ?? []), ...(await strayEntries(suite, known, report))];
  const order = [...suite.specs.keys()];
  return {
    ...report,
    warnings: warnings.length > 0 ? warnings : undefined,
    results: results.sort((a, b) => order.indexOf(a.op) - order.indexOf(b.op)),
  };
}
