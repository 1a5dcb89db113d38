/** Groups failures that share a cause, so that one bug reads as one finding. */

import { TIERS } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { sizeOf } from "../diagnose/shrink.js";

export interface Finding {
  /** The failure that shows the cause most simply. */
  readonly lead: Result;
  readonly others: readonly Result[];
  /** What the run as a whole shows about it. */
  readonly scope?: string;
}

function isMisreading({ causes }: Result): boolean {
  return causes?.[0].kind === "misreading";
}

function simplestFirst(a: Result, b: Result): number {
  const rank = (result: Result): number[] => [
    Number(result.likelyCause === undefined),
    Number(isMisreading(result)),
    Number(result.confirmed === false),
    TIERS.indexOf(result.tier),
    sizeOf(result),
  ];
  const [left, right] = [rank(a), rank(b)];
  return left.map((value, i) => value - right[i]).find((difference) => difference !== 0) ?? 0;
}

/**
 * Failures with no named cause join the only named cause of their kind and field, if it also fails their tier. So do
 * misreadings, which is all that shows of a known fault where ties part the target's answers from its own.
 */
function causeOf(result: Result, failures: readonly Result[]): string {
  const { op, failure, field, rule, tier, surprise } = result;
  if (surprise) return JSON.stringify([op, surprise]);
  const alike = failures.filter(
    (other) => other.op === op && other.failure === failure && other.field === field && other.rule === rule,
  );
  const named = alike.filter((other) => other.likelyCause && (other.tier === tier || other.tier === "core"));
  const keener = named.every(isMisreading) ? named : named.filter((one) => !isMisreading(one));
  const keenest = new Set(keener.map(({ likelyCause }) => likelyCause));
  const joins = keenest.size === 1 && (!result.likelyCause || isMisreading(result));
  const cause = joins ? [...keenest][0] : result.likelyCause;
  return JSON.stringify(cause ? [op, cause] : [op, failure, field, rule]);
}

function scopeOf(group: readonly Result[], results: readonly Result[]): string | undefined {
  const [{ op, tier, surprise }] = group;
  const core = results.filter((result) => result.op === op && result.tier === "core" && result.status !== "skip");
  const isConfined = !surprise && tier !== "core" && group.every((result) => result.tier === tier);
  if (!isConfined || core.length === 0 || core.some(({ status }) => status !== "pass")) return undefined;
  const inputs =
    tier === "edge" ? "ties, repeats, the smallest sizes and odd labels" : "large offsets and extreme units";
  return `Ordinary data passes: this fails only in the ${tier} tier (${inputs}).`;
}

export function findingsOf({ results }: Pick<Report, "results">): Finding[] {
  const failures = results.filter(({ status }) => status === "fail");
  const groups = Map.groupBy(failures, (failure) => causeOf(failure, failures));
  return Array.from(groups.values(), (group) => {
    const [lead, ...others] = group.toSorted(simplestFirst);
    return { lead, others, scope: scopeOf(group, results) };
  });
}
