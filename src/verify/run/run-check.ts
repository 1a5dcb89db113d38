/** One check against one target: survey, then for a failure diagnose and shrink. */
import { unaccepted } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import type { Result } from "../../core/report.js";
import { diagnose } from "../diagnose/diagnose.js";
import { evidenceOf } from "../diagnose/evidence.js";
import { rightAnswer } from "../diagnose/likeness.js";
import { shrink, sizeOf } from "../diagnose/shrink.js";
import { toJson } from "../transport/wire.js";
import { type SurveyOptions, survey } from "./survey.js";
import { type Failure, isFatal, type OperationUnderTest, profileFor } from "./trial.js";

/** A wrong answer can be as long as the protocol allows, and a report keeps only so much of it. */
const MOST_OUTPUT_CHARACTERS = 100_000;
const MOST_CHARACTERS_DIAGNOSED = 20_000;

export interface Checked {
  readonly result: Result;
  /** The failure as it is reported, and as it was first met. */
  readonly failure?: { readonly shrunk: Failure; readonly original: Failure };
}

export function skipped({ id, op, claim, kind, tier }: Check, reason?: string): Result {
  return {
    id,
    op,
    claim,
    kind,
    tier,
    status: "skip",
    answers: 0,
    undecided: 0,
    unsupported: 0,
    milliseconds: 0,
    reason,
  };
}

/** The fields of a result that describe a failure. */
export function detailsOf(tested: OperationUnderTest, check: Check, failure: Failure): Partial<Result> {
  const { kind, field, rule, message, input, reply } = failure;
  const text = reply.kind === "output" ? toJson(reply.output) : "null";
  return {
    ...{ failure: kind, field, rule, message, input },
    output: text.length > MOST_OUTPUT_CHARACTERS ? `${text.slice(0, 1000)}…` : JSON.parse(text),
    expected: rightAnswer(tested.spec, input, profileFor(tested, check)),
    log: "log" in reply ? reply.log : undefined,
  };
}

export async function runCheck(tested: OperationUnderTest, check: Check, options: SurveyOptions): Promise<Checked> {
  const unmet = unaccepted(check.needs, profileFor(tested, check));
  if (unmet) return { result: skipped(check, `the check ${unmet}`) };
  const started = performance.now();
  const found = await survey(tested, check, options);
  const digits = found.counts.digits === undefined ? undefined : Math.round(found.counts.digits * 10) / 10;
  const finish = (status: Result["status"], rest: Partial<Result>): Result => {
    const milliseconds = Math.round(performance.now() - started);
    return { ...skipped(check), status, ...found.counts, digits, milliseconds, ...rest };
  };
  if (found.failures.length === 0)
    return { result: finish(found.shortfall ? "skip" : "pass", { reason: found.shortfall }) };

  const { failures, failing } = found;
  // A lost process comes before a wrong answer.
  const original = failures.find(isFatal) ?? failures.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a));
  const reason = failing && options.knownReason?.(check.id, failing);
  if (reason !== undefined)
    return { result: finish("known", { ...detailsOf(tested, check, original), reason, failing }) };
  const early = check.shrinksFirst ? await shrink(tested, check, original, () => true, options.signal) : undefined;
  const isDiagnosable = !options.signal?.aborted && (!early || sizeOf(early) <= MOST_CHARACTERS_DIAGNOSED);
  const diagnosis = isDiagnosable ? await diagnose(tested, check, early ? [early] : failures, options) : undefined;
  const shrunk =
    early ?? (await shrink(tested, check, original, (next) => diagnosis?.explains(next) ?? true, options.signal));
  const result = finish("fail", {
    ...detailsOf(tested, check, shrunk),
    failing,
    causes: diagnosis?.causes,
    likelyCause: diagnosis?.likelyCause,
    cure: diagnosis?.cure,
    evidence: diagnosis?.evidence ?? evidenceOf(tested.spec.contract, found, shrunk.input),
  });
  return { result, failure: { shrunk, original } };
}
