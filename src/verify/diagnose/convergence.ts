/** Tells a solver that stops short from one that is wrong, by how much of the way down its objective it has come. */
import type { Objective, OperationSpec } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import { roughly } from "../../core/show.js";
import { outputOf } from "../answers/marks.js";
import type { Bench, Case, FailedCase } from "./bench.js";
import type { Diagnosis } from "./diagnosis.js";

const LEAST_CASES = 3;
/** The share of the way that may be left on a typical input, and on a typical failing one. */
const MOST_LEFT = 0.01;
const MOST_LEFT_WHERE_IT_FAILS = 0.1;
/** A solver that descends never ends above where it began, but one that samples may. */
const MOST_SHARE_UPHILL = 0.15;
const LEAST_SPREAD = 1e4;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The share of the way from its start to its least value that the objective has still to fall. */
export function wayLeft(
  { oracle }: OperationSpec,
  input: Fields,
  output: Fields,
  profile: Profile,
): number | undefined {
  const objective = oracle.objective?.(input, output, profile);
  if (!objective || objective.start === objective.least) return undefined;
  const left = (objective.value - objective.least) / (objective.start - objective.least);
  return Number.isNaN(left) ? Number.POSITIVE_INFINITY : left;
}

export function stopsShort(
  { spec }: Bench,
  failures: readonly FailedCase[],
  others: readonly Case[],
): Diagnosis | undefined {
  const objectiveOf = (one: Case): Objective | undefined => {
    const output = outputOf(spec, one);
    return output && spec.oracle.objective?.(one.input, output, one.profile);
  };
  const leftOf = (one: Case): number[] => {
    const output = outputOf(spec, one);
    return [(output && wayLeft(spec, one.input, output, one.profile)) ?? []].flat();
  };
  // Where a closed form exists, a small gap on hard data is more likely to be rounding.
  if (spec.contract.iterative !== "always" && failures[0].check.tier !== "core") return undefined;
  const left = failures.flatMap(leftOf);
  const passed = others.flatMap(({ outcome }) => (outcome.status === "pass" ? 0 : []));
  const isNear = median(left) <= MOST_LEFT_WHERE_IT_FAILS && median([...left, ...passed]) <= MOST_LEFT;
  const isDownhill = left.filter((share) => share > 1).length <= MOST_SHARE_UPHILL * left.length;
  // How far descent gets differs greatly between inputs. A closed form that is a little off is so on all of them.
  const gaps = [...left, ...passed].sort((a, b) => a - b);
  const isUneven = gaps[Math.floor(0.9 * gaps.length)] > LEAST_SPREAD * gaps[Math.floor(0.1 * gaps.length)];
  if (spec.contract.iterative !== "always" && !isUneven) return undefined;
  // With no gap to speak of, the parameters are right and something after them is not.
  if (left.length < LEAST_CASES || !isNear || !isDownhill || median(left) < 1e-18) return undefined;
  const { name } = failures.map(objectiveOf).find(Boolean) as Objective;
  return {
    causes: [{ kind: "experiment", name: "not converged" }],
    likelyCause: `the solver has not converged: it ends near the least ${name}, but not at it`,
    cure: "Take more steps, or stop on a smaller change. If that gains nothing, compare each term of the update with the objective.",
    evidence: `On ${left.length} failing inputs, the gap in the ${name} is typically ${roughly(median(left))} of what it is at the start.`,
    explains: (one) => leftOf(one).every((share) => share <= 1) && one.outcome.kind === "wrong",
  };
}
