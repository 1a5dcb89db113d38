/** Cuts a failing input down to a small one in round numbers that fails in the same way. */
import { admit } from "../../core/admit.js";
import type { Check } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Fields } from "../../core/shape.js";
import {
  conclude,
  exchange,
  type Failure,
  isFatal,
  type OperationUnderTest,
  type Outcome,
  outcomeOf,
  profileFor,
} from "../run/trial.js";
import { SIMPLIFIERS } from "./simplify.js";

/** Counts of requests keep a run repeatable. The time limit is for targets too slow to reach them. */
const MOST_REQUESTS = 600;
const MOST_CRASHES = 12;
const MOST_MILLISECONDS = 5000;
const MOST_MILLISECONDS_IF_LARGE = 30_000;

/** Puts `input` to the same test that `failure` failed. */
export async function retry(
  tested: OperationUnderTest,
  check: Check,
  failure: Failure,
  input: Fields,
): Promise<Outcome> {
  const profile = profileFor(tested, check);
  const exchanged = await exchange(tested, check, input);
  return failure.byRelation ? conclude(tested, check, profile, exchanged) : outcomeOf(tested.spec, profile, exchanged);
}

/** What stays fixed while shrinking. An error's text, less its numbers, tells one error from another. */
function signature({ kind, field, rule, message }: Failure): string {
  return `${kind} ${kind === "error" ? message.replace(/\[.*\]|\(.*\)|-?[\d.]+(e[+-]?\d+)?/gs, "") : [field, rule]}`;
}

export function failsAlike(outcome: Outcome, failure: Failure): outcome is Failure {
  return outcome.status === "fail" && signature(outcome) === signature(failure);
}

export function sizeOf({ input }: { readonly input?: Fields }): number {
  return JSON.stringify(input ?? "").length;
}

/** `keeps` can pin more than the kind of failure, such as its diagnosed cause. */
export async function shrink(
  tested: OperationUnderTest,
  check: Check,
  start: Failure,
  keeps: (failure: Failure) => boolean,
  signal?: AbortSignal,
): Promise<Failure> {
  if (start.kind === "hang" || !check.shrinks) return start;
  const { contract } = tested.spec;
  const profile = profileFor(tested, check);
  const deadline = performance.now() + (check.shrinksFirst ? MOST_MILLISECONDS_IF_LARGE : MOST_MILLISECONDS);
  const tried = new Set<string>();
  let [best, requests, crashes] = [start, 0, 0];

  const isSpent = (): boolean =>
    requests >= MOST_REQUESTS || crashes >= MOST_CRASHES || performance.now() > deadline || signal?.aborted === true;

  async function improves(candidate: Fields): Promise<boolean> {
    const admission = "value" in readInput(contract, candidate) ? admit(contract, candidate, profile) : undefined;
    if (!admission || !("input" in admission)) return false;
    const { input } = admission;
    const key = JSON.stringify(input);
    if (tried.has(key) || check.assume?.(input, profile) === false) return false;
    tried.add(key);
    requests++;
    const outcome = await retry(tested, check, start, input);
    if (outcome.status === "fail" && isFatal(outcome)) crashes++;
    if (outcome.status === "fail" && outcome.kind === "hang") crashes = MOST_CRASHES;
    if (!failsAlike(outcome, start) || !keeps(outcome)) return false;
    best = outcome;
    return true;
  }

  async function takesAStep(candidates: Iterable<Fields>): Promise<boolean> {
    for (const candidate of candidates) {
      if (isSpent()) break;
      if (await improves(candidate)) return true;
    }
    return false;
  }

  for (let before: Failure | undefined; before !== best;) {
    before = best;
    for (const simplifier of SIMPLIFIERS) while (await takesAStep(simplifier(contract.inputShape, best.input)));
  }
  return best;
}
