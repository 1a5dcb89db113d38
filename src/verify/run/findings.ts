/** Groups failures that share a cause, so that one bug reads as one finding. */

import { TIERS } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";
import { kindOf, sizeOf } from "../diagnose/shrink.js";

export interface Finding {
  /** The failure that shows the cause most simply. */
  readonly lead: Result;
  readonly others: readonly Result[];
  /** What the run as a whole shows about it. */
  readonly scope?: string;
}

/** A cause that only says where the answer is wrong may be a sign of any other. */
function isKeen({ causes }: Result): boolean {
  return causes !== undefined && causes[0].kind !== "stage";
}

function simplestFirst(a: Result, b: Result): number {
  const rank = (result: Result): number[] => [
    TIERS.indexOf(result.tier),
    Number(!isKeen(result)),
    Number(result.likelyCause === undefined),
    Number(result.confirmed === false),
    Number(result.failure !== "wrong"),
    sizeOf(result),
  ];
  const [left, right] = [rank(a), rank(b)];
  return left.map((value, i) => value - right[i]).find((difference) => difference !== 0) ?? 0;
}

function wrongFields({ field, marks = {} }: Result): (string | undefined)[] {
  return [field, ...Object.keys(marks).filter((name) => marks[name] === "wrong")];
}

/** Whether two failures look alike from outside. */
function looksLike(a: Result, b: Result): boolean {
  const [first, second] = [a, b].map(({ failure, message }) => kindOf({ kind: failure, message }));
  if (first !== second || a.surprise !== b.surprise) return false;
  // A wrong answer has marks, and answers that are wrong only together have none.
  if (!a.marks !== !b.marks) return false;
  return wrongFields(a).some((field) => wrongFields(b).includes(field));
}

/**
 * Failures with one cause go together. One without a cause goes with those that it looks like. In `edge`, ties often
 * hide a cause that `core` has shown. In `numerics`, a failure that such a cause does not fit is another fault.
 */
function belongsTo(group: readonly Result[], result: Result): boolean {
  const [lead] = group;
  if (lead.op !== result.op) return false;
  if (result.declare && group.some(({ declare }) => show(declare) === show(result.declare))) return true;
  if (isKeen(result))
    return group.some(({ causes = [] }) => causes.some(({ name }) => name === result.causes?.[0].name));
  if (result.likelyCause !== undefined && result.likelyCause === lead.likelyCause) return true;
  const mayShareCause = lead.tier === result.tier || !lead.causes || result.tier === "edge";
  return mayShareCause && group.some((other) => looksLike(other, result));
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

/** Those in `core` come first. */
export function findingsOf({ results }: Pick<Report, "results">): Finding[] {
  const groups: Result[][] = [];
  for (const failure of results.filter(({ status }) => status === "fail").sort(simplestFirst)) {
    const group = groups.find((one) => belongsTo(one, failure));
    if (group) group.push(failure);
    else groups.push([failure]);
  }
  const placeOf = ({ op }: Result): number => results.findIndex((result) => result.op === op);
  return groups
    .map(([lead, ...others]) => ({ lead, others, scope: scopeOf([lead, ...others], results) }))
    .sort(({ lead: a }, { lead: b }) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier) || placeOf(a) - placeOf(b));
}
