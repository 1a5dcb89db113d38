/** Puts all of a check's inputs to a target, and counts what came of them. */
import { admit } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import type { Failing } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { fewerDigits } from "../../core/verdict.js";
import { failingOf, LEAST_ANSWERS_FOR_A_SHARE, worseOfEach } from "../known/failing.js";
import {
  conclude,
  exchange,
  type Failure,
  isFatal,
  type OperationUnderTest,
  type Outcome,
  profileFor,
} from "./trial.js";

/** Enough to tell one cause from another. */
const MOST_FAILURES = 8;
const MOST_PASSES_KEPT = 64;
/** With a smaller share of its inputs decided, a check has not earned a pass. */
const LEAST_SHARE_DECIDED = 0.2;

export interface SurveyOptions {
  readonly seed: number;
  readonly runs: number;
  readonly signal?: AbortSignal;
  /** The user's reason, if this check is known to fail so. A known failure is not shrunk or diagnosed. */
  knownReason?(id: string, failing: Failing): string | undefined;
}

export interface Survey {
  readonly counts: { answers: number; undecided: number; unsupported: number; digits?: number };
  /** The first few that are not known, or else the first few that are. */
  readonly failures: readonly Failure[];
  /** Only where `knownReason` is given. */
  readonly failing?: Failing;
  /** Some of the inputs that passed. */
  readonly passes: readonly Fields[];
  /** Why too little was decided, if it was. */
  readonly shortfall?: string;
}

export async function survey(tested: OperationUnderTest, check: Check, options: SurveyOptions): Promise<Survey> {
  const profile = profileFor(tested, check);
  const counts: Survey["counts"] = { answers: 0, undecided: 0, unsupported: 0 };
  const [unknown, known]: Failure[][] = [[], []];
  let failing: Failing | undefined;
  const passes: Fields[] = [];
  let [drawn, passed, failed, obstacle] = [0, 0, 0, "it has no inputs"];

  function* admitted(): Generator<Fields, undefined> {
    for (const input of check.cases(profile, options.seed, options.runs)) {
      drawn++;
      const admission = admit(tested.spec.contract, input, profile);
      if ("input" in admission) yield admission.input;
      else obstacle = `the input ${admission.reason}`;
    }
  }

  function count(outcome: Outcome): void {
    if (outcome.status === "pass" || outcome.status === "fail") {
      counts.answers++;
      counts.digits = fewerDigits(counts.digits, outcome.digits);
    } else {
      counts[outcome.status]++;
      obstacle = `${outcome.status}: ${outcome.reason}`;
    }
  }

  /** Known failures do not end the survey, since a later input may fail otherwise. */
  function keep(failure: Failure): void {
    failed++;
    const one = options.knownReason && failingOf(tested.spec, profile, failure);
    if (one) failing = worseOfEach(failing ?? one, one);
    const list = one && options.knownReason?.(check.id, one) !== undefined ? known : unknown;
    if (list.length < MOST_FAILURES) list.push(failure);
  }

  const inputs = admitted();
  const send = (input: Fields | undefined) => input && exchange(tested, check, input);
  let pending = send(inputs.next().value);
  while (pending !== undefined) {
    const upcoming = inputs.next().value;
    const exchanged = await pending;
    // The target works on the next input while this answer is judged, unless the check may have a follow-up.
    const looksAhead = !check.relate && exchanged.reply.kind === "output";
    pending = looksAhead ? send(upcoming) : undefined;
    const outcome = await conclude(tested, check, profile, exchanged, count);
    count(outcome);
    if (outcome.status === "fail") keep(outcome);
    if (outcome.status === "pass" && ++passed <= MOST_PASSES_KEPT) passes.push(exchanged.input);
    const isLost = outcome.status === "fail" && isFatal(outcome);
    if (isLost || unknown.length === MOST_FAILURES || options.signal?.aborted) break;
    if (!looksAhead) pending = send(upcoming);
  }
  await pending;

  const judged = passed + failed;
  const share = judged < LEAST_ANSWERS_FOR_A_SHARE ? 0 : Math.ceil((100 * failed) / judged) / 100;
  const found = {
    counts,
    passes,
    failures: unknown.length > 0 ? unknown : known,
    failing: failing && { ...failing, share },
  };
  if (passed > 0 && passed >= drawn * LEAST_SHARE_DECIDED) return found;
  return { ...found, shortfall: drawn > 1 ? `only ${passed} of ${drawn} inputs were decided (${obstacle})` : obstacle };
}
