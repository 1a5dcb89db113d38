/** Brings the known failures up to date with a run. What the run did not reach stays as it was. */
import type { Suite } from "../../core/check.js";
import { FAILURE_KINDS, type FailureKind, type Report } from "../../core/report.js";
import { type Filter, selectChecks } from "../run/selection.js";
import { droppedOperations } from "./compare.js";
import type { Known } from "./format.js";

export const NO_REASON = "not yet explained";

/** `kinds` holds every way in which each check failed, of which its result shows only one. */
export async function updatedKnown(
  suite: Suite,
  known: Known,
  report: Report,
  kinds: ReadonlyMap<string, ReadonlySet<FailureKind>>,
  filter: Filter,
): Promise<Known> {
  const failures = new Map(known.failures);
  const maySkip = new Map([...known.maySkip].map(([op, ids]) => [op, new Set(ids)]));
  const idsOf = async (op: string): Promise<string[]> => (await selectChecks(suite, [op], {})).map(({ id }) => id);

  for (const { id, op, status } of report.results) {
    // A check that no update has seen judged cannot be said to be newly skipped.
    const unjudged = maySkip.get(op) ?? new Set(await idsOf(op));
    maySkip.set(op, unjudged);
    if (status === "skip") unjudged.add(id);
    else unjudged.delete(id);
    if (status === "pass") failures.delete(id);
    const failsAs = FAILURE_KINDS.filter((kind) => kinds.get(id)?.has(kind));
    if (failsAs.length > 0) failures.set(id, { failsAs, reason: failures.get(id)?.reason ?? NO_REASON });
  }

  const dropped = await selectChecks(suite, droppedOperations(known, report), { ...filter, allowsUndeclared: true });
  for (const { op, id } of dropped) maySkip.get(op)?.add(id);
  for (const op of new Set(dropped.map((check) => check.op))) {
    if ((await idsOf(op)).every((id) => maySkip.get(op)?.has(id))) maySkip.delete(op);
  }
  return { failures, maySkip: new Map([...maySkip].map(([op, ids]) => [op, [...ids]])) };
}
