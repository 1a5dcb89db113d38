/**
 * Value iteration on a finite Markov decision process: again and again, give each state the worth of its best action.
 * A sweep costs O(states² · actions), and shrinks the error by the discount. See spec/reinforcement.md.
 */
import type contracts from "../../contract/reinforcement/reinforcement.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkInteger, checkList, checkMatrix, demand } from "../math/arguments.js";
import { argMax, dot, sum, zeros } from "../math/vectors.js";

export interface DecisionProcess {
  /** `transitions[s][a][t]` is the chance that action a in state s leads to t. What is left of 1 ends the episode. */
  readonly transitions: readonly Matrix[];
  /** `rewards[s][a]` is the expected reward for action a in state s. */
  readonly rewards: Matrix;
  readonly discount: number;
}

export interface DecisionPlan {
  readonly values: Vector;
  /** A best action in each state; of several, the first. */
  readonly policy: readonly number[];
}

/** The error left in the values, relative to the largest. */
const ACCURACY = 1e-12;

function checkProcess({ transitions, rewards, discount }: DecisionProcess): void {
  checkMatrix("rewards", rewards);
  checkList("transitions", transitions, rewards.length);
  for (const [state, actions] of transitions.entries()) {
    checkList(`transitions[${state}]`, actions, rewards[0].length);
    checkMatrix(`transitions[${state}]`, actions, rewards.length);
    const action = actions.findIndex((chances) => chances.some((chance) => chance < 0) || sum(chances) > 1 + 1e-6);
    demand(action < 0, `transitions[${state}][${action}]`, "chances must not be negative or sum to more than 1");
  }
  const isInRange = Number.isFinite(discount) && discount >= 0 && discount <= 0.9999;
  demand(isInRange, "discount", `is ${discount}, but must be a number from 0 to 0.9999`);
}

/** Q(s, a) = R(s, a) + γ · Σₜ P(t | s, a) · V(t), for each action a in one state s. */
export function actionValues(
  { transitions, rewards, discount }: DecisionProcess,
  values: Vector,
  state: number,
): number[] {
  return rewards[state].map((reward, action) => reward + discount * dot(transitions[state][action], values));
}

/** V′(s) = maxₐ Q(s, a), for every state at once. */
export function bellmanSweep(process: DecisionProcess, values: Vector): number[] {
  return values.map((_, state) => actionValues(process, values, state).reduce((a, b) => Math.max(a, b)));
}

export function greedyPolicy(process: DecisionProcess, values: Vector): number[] {
  return values.map((_, state) => argMax(actionValues(process, values, state)));
}

/** After n sweeps from zero, the error is at most γⁿ times the largest true value. */
export function sweepsToConverge(discount: number): number {
  return Math.max(1, Math.ceil(Math.log(ACCURACY) / Math.log(discount)));
}

/** Sweeps from all zeros until the values have converged, or `sweeps` times. */
export function valueIteration(process: DecisionProcess, sweeps?: number): DecisionPlan {
  checkProcess(process);
  if (sweeps !== undefined) checkInteger("sweeps", sweeps, 1);
  let values = zeros(process.rewards.length);
  for (let left = sweeps ?? sweepsToConverge(process.discount); left > 0; left--) {
    const before = values;
    values = bellmanSweep(process, before);
    demand(values.every(Number.isFinite), "rewards", "are so large that a value overflows: rescale them");
    if (values.every((value, state) => value === before[state])) break;
  }
  return { values, policy: greedyPolicy(process, values) };
}

export default {
  "valueIteration.solve": { run: ({ sweeps, ...process }) => valueIteration(process, sweeps) },
} satisfies OperationsFor<typeof contracts>;
