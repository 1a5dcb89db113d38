/**
 * Judges value iteration. The true values come from exact policy iteration: a policy's values solve a linear system,
 * and the policy is optimal once no action improves on them.
 */
import type contracts from "../../contract/reinforcement/reinforcement.js";
import type { ValueIterationInput } from "../../contract/reinforcement/reinforcement.js";
import type { OraclesFor } from "../../core/check.js";
import type { Comparison } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import { TooMuchWork } from "../../core/judge.js";
import { reduce, solutionOf } from "../exact/linear-system.js";
import { Rational } from "../exact/rational.js";
import { integerDot, type Scaled, scaledTable } from "../exact/scaled.js";
import { near, oneOf } from "../judging/expectations.js";
import { largestSize, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

const MOST_STATES = 80;
const MOST_SWEEPS = 1000;

type Values = Scaled<readonly bigint[]>;

/** The process in integers: Q(s, a) = (rewards[s][a] + onward[s][a] · V) / scale. */
interface Process {
  readonly rewards: readonly (readonly bigint[])[];
  readonly onward: readonly (readonly (readonly bigint[])[])[];
  readonly scale: bigint;
}

interface Solution {
  readonly values: Values;
  /** The tables of action values that a policy may be chosen by. */
  readonly tables: readonly Scaled<bigint[][]>[];
}

function inIntegers(input: ValueIterationInput): Process {
  const [rewards, chances] = [scaledTable(input.rewards), scaledTable(input.transitions.flat())];
  const { numerator, denominator } = Rational.of(input.discount);
  const actions = input.rewards[0].length;
  const onward = chances.integers.map((row) => row.map((chance) => chance * numerator * rewards.scale));
  return {
    rewards: rewards.integers.map((row) => row.map((reward) => reward * denominator * chances.scale)),
    onward: input.rewards.map((_, state) => onward.slice(state * actions, (state + 1) * actions)),
    scale: rewards.scale * denominator * chances.scale,
  };
}

function actionTable({ rewards, onward, scale }: Process, values: Values): Scaled<bigint[][]> {
  const integers = rewards.map((row, state) =>
    row.map((reward, action) => reward * values.scale + integerDot(onward[state][action], values.integers)),
  );
  return { integers, scale: scale * values.scale };
}

function greatest(row: readonly bigint[]): bigint {
  // biome-ignore lint/complexity/useMathMinMax: Math.max takes no BigInt.
  return row.reduce((a, b) => (b > a ? b : a));
}

/** Solves (I − γP)·V = R for one policy. The matrix is diagonally dominant, so the divisor is positive. */
function valuesOf({ rewards, onward, scale }: Process, policy: readonly number[]): Values {
  const equations = policy.map((action, state) => [
    ...onward[state][action].map((weight, next) => (next === state ? scale : 0n) - weight),
    rewards[state][action],
  ]);
  const reduction = reduce(equations, policy.length);
  return { integers: solutionOf(reduction, policy.length), scale: reduction.divisor };
}

function optimum(process: Process): Solution {
  let policy = process.rewards.map((row) => row.indexOf(greatest(row)));
  for (;;) {
    const values = valuesOf(process, policy);
    const table = actionTable(process, values);
    const best = table.integers.map(greatest);
    if (policy.every((action, state) => table.integers[state][action] === best[state]))
      return { values, tables: [table] };
    policy = table.integers.map((row, state) => row.indexOf(best[state]));
  }
}

function afterSweeps(process: Process, sweeps: number): Solution {
  const bestOf = ({ integers, scale }: Scaled<bigint[][]>): Values => ({ integers: integers.map(greatest), scale });
  let table = actionTable(process, { integers: process.rewards.map(() => 0n), scale: 1n });
  for (let done = 1; done < sweeps; done++) table = actionTable(process, bestOf(table));
  return { values: bestOf(table), tables: [table, actionTable(process, bestOf(table))] };
}

function solutionFor(input: ValueIterationInput): Solution {
  const { rewards, sweeps } = input;
  if (rewards.length > MOST_STATES) throw new TooMuchWork(`there are more than ${MOST_STATES} states`);
  if ((sweeps ?? 0) > MOST_SWEEPS) throw new TooMuchWork(`there are more than ${MOST_SWEEPS} sweeps`);
  return sweeps === undefined ? optimum(inIntegers(input)) : afterSweeps(inIntegers(input), sweeps);
}

function fractionsOf({ integers, scale }: Values): Rational[] {
  return integers.map((value) => new Rational(value, scale));
}

function valueTolerance({ rewards, discount, sweeps }: ValueIterationInput, size: number, profile: Profile): number {
  const horizon = Math.min(sweeps ?? Number.POSITIVE_INFINITY, 1 / (1 - discount));
  const bound = horizon * largestSize(rewards.flat());
  if (sweeps !== undefined) return relativeSlack(profile) * bound;
  const floor = profile.tier === "numerics" ? 0 : 1;
  return profile.tolerance * Math.max(floor, size) + (rewards.length + 4) * unitRoundoff(profile) * bound;
}

function expect(input: ValueIterationInput, profile: Profile): Comparison[] {
  const { values, tables } = solutionFor(input);
  const truth = fractionsOf(values);
  const tolerance = valueTolerance(input, largestSize(truth.map((value) => value.toNumber())), profile);
  // Values that are each off by the tolerance can move two actions that far towards each other.
  const isNearBest = (state: number, action: number): boolean =>
    tables.some(({ integers, scale }) => {
      const regret = new Rational(greatest(integers[state]) - integers[state][action], scale);
      return regret.compare(2 * tolerance) <= 0;
    });
  const policy = input.rewards.map((row, state) =>
    oneOf(
      ["policy", state],
      [...row.keys()].filter((action) => isNearBest(state, action)),
    ),
  );
  return [near("values", truth, tolerance), ...policy];
}

export default {
  "valueIteration.solve": {
    solve(input) {
      const { values, tables } = solutionFor(input);
      return {
        values: fractionsOf(values).map((value) => value.toNumber()),
        policy: tables[0].integers.map((row) => row.indexOf(greatest(row))),
      };
    },
    expect,
  },
} satisfies OraclesFor<typeof contracts>;
