/** Brings the known failures up to date with a run. What the run did not reach, or could not have found, stays. */
import type { Suite } from "../../core/check.js";
import type { Failing, Report, Result } from "../../core/report.js";
import { UNNAMED } from "../run/description.js";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../run/report-frame.js";
import { type Filter, selectChecks } from "../run/selection.js";
import { droppedOperations } from "./compare.js";
import { worseOfEach } from "./failing.js";
import type { Known, KnownEntry } from "./format.js";

export const NO_REASON = "not yet explained";

/** Whether the run sent every input that the entry was recorded on. More runs of one seed only add inputs. */
function repeats({ seed = DEFAULT_SEED, runs = DEFAULT_RUNS }: KnownEntry, report: Report, { kind }: Result): boolean {
  return kind === "golden" || (report.seed === seed && report.runs >= runs);
}

function entryAfter(entry: KnownEntry | undefined, failing: Failing, report: Report, result: Result): KnownEntry {
  const { seed, runs } = report;
  const isUndated = entry?.seed === undefined && runs >= DEFAULT_RUNS;
  if (entry && !isUndated && !repeats(entry, report, result)) {
    // This run saw other inputs, so it can only add to what is known.
    const { failsAs, fields, share } = worseOfEach({ ...failing, ...entry }, failing);
    return { ...entry, failsAs: entry.failsAs && failsAs, fields: entry.fields && fields, share: entry.share && share };
  }
  const reason = entry?.reason ?? NO_REASON;
  const drawn = result.kind === "property" && { share: failing.share || undefined, seed, runs };
  return { failsAs: failing.failsAs, fields: failing.fields, ...drawn, reason };
}

export async function updatedKnown(suite: Suite, known: Known, report: Report, filter: Filter): Promise<Known> {
  const failures = new Map(known.failures);
  const [maySkip, mayDecline] = [new Map(known.maySkip), new Map(known.mayDecline)];
  const idsOf = async (op: string): Promise<string[]> => (await selectChecks(suite, [op], {})).map(({ id }) => id);

  function list(op: string, id: string, among: typeof maySkip | undefined): void {
    for (const lists of [maySkip, mayDecline]) {
      const others = (lists.get(op) ?? []).filter((other) => other !== id);
      lists.set(op, lists === among ? [...others, id] : others);
    }
  }

  for (const result of report.results) {
    const { id, op, status, failing, unsupported } = result;
    // A check that no update has seen judged cannot be said to be newly skipped.
    if (!maySkip.has(op)) maySkip.set(op, await idsOf(op));
    list(op, id, status !== "skip" ? undefined : unsupported > 0 ? mayDecline : maySkip);
    const entry = failures.get(id);
    if (failing) failures.set(id, entryAfter(entry, failing, report, result));
    else if (entry && status === "pass" && unsupported === 0 && repeats(entry, report, result)) failures.delete(id);
  }

  const dropped = await selectChecks(suite, droppedOperations(known, report), { ...filter, allowsUndeclared: true });
  for (const { op, id } of dropped) list(op, id, maySkip);
  for (const op of new Set(dropped.map((check) => check.op))) {
    if ((await idsOf(op)).every((id) => maySkip.get(op)?.includes(id))) maySkip.delete(op);
  }
  const { name } = report.target;
  return { target: name === UNNAMED ? known.target : name, failures, maySkip, mayDecline };
}
