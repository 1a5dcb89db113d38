/** One check against one target: survey, then for a failure diagnose and shrink. */
import { unaccepted } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import type { Result } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { marksOf, outputOf } from "../answers/marks.js";
import { rightAnswerLike } from "../answers/right-answer.js";
import { caseOf, isFit, isQuick } from "../diagnose/bench.js";
import { diagnose } from "../diagnose/diagnose.js";
import { shrink, sizeOf } from "../diagnose/shrink.js";
import { toJson } from "../transport/wire.js";
import { workingOf } from "../working/lines.js";
import { type SurveyOptions, survey } from "./survey.js";
import { type Failure, isFatal, type OperationUnderTest, profileFor } from "./trial.js";

/** A wrong answer can be as long as the protocol allows, and a report keeps only so much of it. */
const MOST_OUTPUT_CHARACTERS = 100_000;
const MOST_CHARACTERS_DIAGNOSED = 20_000;
const LEAST_DIGITS_WORTH_NOTING = 3;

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
    expected: rightAnswerLike(tested.spec, input, outputOf(tested.spec, failure), profileFor(tested, check)),
    log: "log" in reply ? reply.log : undefined,
  };
}

/** The same with what its author can learn from. */
export async function lessonOf(tested: OperationUnderTest, check: Check, failure: Failure): Promise<Partial<Result>> {
  const profile = profileFor(tested, check);
  return {
    ...detailsOf(tested, check, failure),
    marks: marksOf(tested.spec, profile, failure),
    working: await workingOf(tested.spec, failure.input, profile),
  };
}

function agreement(failures: readonly Failure[]): string | undefined {
  const digits = Math.floor(Math.min(...failures.map((failure) => failure.digits ?? 0)));
  return digits >= LEAST_DIGITS_WORTH_NOTING
    ? `The wrong answers agree with the right ones to ${digits} digits.`
    : undefined;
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
  const bySize = failures.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  // A lost process comes before a wrong answer.
  const original = failures.find(isFatal) ?? bySize[0];
  const reason = failing && options.knownReason?.(check.id, failing);
  if (reason !== undefined)
    return { result: finish("known", { ...detailsOf(tested, check, original), reason, failing }) };
  const isSmall = ({ input }: { readonly input: Fields }): boolean => isQuick(tested.spec, input);
  const early =
    check.shrinksFirst || !isSmall(original)
      ? await shrink(tested, check, original, () => true, options.signal)
      : undefined;
  const isDiagnosable =
    !options.signal?.aborted && isFit(original) && (!early || sizeOf(early) <= MOST_CHARACTERS_DIAGNOSED);
  const passes = found.passes.filter(isSmall).map((one) => ({ ...one, check, profile: profileFor(tested, check) }));
  const diagnosis = isDiagnosable
    ? await diagnose(tested, check, early ? [early] : bySize.filter(isSmall), passes, options)
    : undefined;
  const isExplained = (failure: Failure): boolean =>
    !diagnosis || diagnosis.explains(caseOf(tested, check, failure)) === true;
  // The example must show the cause, if any of the failures does.
  const example = early ? undefined : bySize.filter(isSmall).find(isExplained);
  const shrunk =
    early ??
    (await shrink(
      tested,
      check,
      isFatal(original) ? original : (example ?? original),
      example ? isExplained : () => true,
      options.signal,
    ));
  const { causes, likelyCause, cure, declare, evidence = agreement(failures) } = diagnosis ?? {};
  const result = finish("fail", {
    ...(await lessonOf(tested, check, shrunk)),
    failing,
    causes,
    likelyCause,
    cure,
    declare,
    evidence,
  });
  return { result, failure: { shrunk, original } };
}
