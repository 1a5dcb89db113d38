/** How a check fails, in the detail that tells a known failure from another or a far worse one. */
import type { OperationSpec } from "../../core/check.js";
import { compare } from "../../core/comparison.js";
import { readOutput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import { Undecidable } from "../../core/judge.js";
import { FAILURE_KINDS, type Failing } from "../../core/report.js";
import { roughly } from "../../core/show.js";
import type { Fail } from "../../core/verdict.js";
import type { Failure } from "../run/trial.js";

/** Errors from rounding differ this much between seeds and between machines. */
const FAR_WORSE = 100;
/** Stands for NaN and Infinity too, which JSON cannot hold. */
const LARGEST_ERROR = 1e300;
/** A share of fewer answers is mostly chance. */
export const LEAST_ANSWERS_FOR_A_SHARE = 20;

/** The judge stops at the first thing that is wrong, behind which another could hide. */
function brokenComparisons({ contract, oracle }: OperationSpec, profile: Profile, { input, reply }: Failure): Fail[] {
  const reading = reply.kind === "output" ? readOutput(contract, input, reply.output) : undefined;
  if (!reading || "problem" in reading) return [];
  try {
    const verdicts = oracle.expect(input, profile).map((comparison) => compare(comparison, reading.value));
    return verdicts.filter((verdict) => verdict?.status === "fail");
  } catch (error) {
    if (error instanceof Undecidable) return [];
    throw error;
  }
}

function largestOfEach(errors: readonly (readonly [field: string, size: number])[]): Failing["fields"] {
  const largest = new Map<string, number>();
  for (const [field, size] of errors) largest.set(field, Math.max(size, largest.get(field) ?? 0));
  return Object.fromEntries([...largest].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** One failure, which has no share yet. A wrong label, or any other fault that has no size, counts as 1. */
export function failingOf(spec: OperationSpec, profile: Profile, failure: Failure): Failing {
  const errors = [failure, ...brokenComparisons(spec, profile, failure)].flatMap(({ field, timesTolerance = 1 }) =>
    field === undefined ? [] : [[field, Number(Math.min(timesTolerance, LARGEST_ERROR).toPrecision(2))] as const],
  );
  return { failsAs: [failure.kind], fields: largestOfEach(errors), share: 0 };
}

export function worseOfEach(a: Failing, b: Failing): Failing {
  return {
    failsAs: FAILURE_KINDS.filter((kind) => a.failsAs.includes(kind) || b.failsAs.includes(kind)),
    fields: largestOfEach([...Object.entries(a.fields), ...Object.entries(b.fields)]),
    share: Math.max(a.share, b.share),
  };
}

/** A sentence on how `now` goes beyond what is known, if it does. What `known` leaves out is not limited. */
export function excessOver(known: Partial<Failing>, now: Failing): string | undefined {
  const kind = now.failsAs.find((one) => known.failsAs?.includes(one) === false);
  if (kind) return `It is known to fail as ${known.failsAs?.join(" or ")}, but this failure is of the kind ${kind}.`;
  for (const [field, size] of known.fields ? Object.entries(now.fields) : []) {
    const recorded = known.fields?.[field];
    if (recorded === undefined) return `The known failure is not in ${field}, but this one is.`;
    if (size > FAR_WORSE * recorded) {
      return `The known error in ${field} is ${roughly(recorded)} times the tolerance, but it is now ${roughly(size)} times.`;
    }
  }
  if (known.share === undefined || now.share <= 2 * known.share + 0.25) return undefined;
  const [before, after] = [known.share, now.share].map((share) => Math.round(100 * share));
  return `It is known to fail on ${before}% of its inputs, but now fails on ${after}%.`;
}
