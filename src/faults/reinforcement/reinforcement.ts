import type contracts from "../../contract/reinforcement/reinforcement.js";
import type { ValueIterationInput, ValueIterationOutput } from "../../contract/reinforcement/reinforcement.js";
import type { FaultsFor } from "../../core/check.js";
import type { Vector } from "../../core/fields.js";
import { argMax, mean, subtract, sum, zeros } from "../../reference/math/vectors.js";
import reference, {
  actionValues,
  bellmanSweep,
  greedyPolicy,
  sweepsToConverge,
} from "../../reference/reinforcement/reinforcement.js";
import { mapNumbers, undeclaredFloat32 } from "../generic/changes.js";

type Run = (input: ValueIterationInput) => ValueIterationOutput;

const { run: solve } = reference["valueIteration.solve"];

export function sweeping(sweep: typeof bellmanSweep): Run {
  return (input) => {
    let values = zeros(input.rewards.length);
    for (let left = input.sweeps ?? sweepsToConverge(input.discount); left > 0; left--) {
      const before = values;
      values = sweep(input, before);
      if (values.every((value, state) => value === before[state])) break;
    }
    return { values, policy: greedyPolicy(input, values) };
  };
}

/** Each state sees the new values of the states before it. */
export const sweepInPlace: typeof bellmanSweep = (process, before) => {
  const values = [...before];
  for (const state of values.keys()) values[state] = Math.max(...actionValues(process, values, state));
  return values;
};

/** Stops early once `isSettled` holds of the sizes of a sweep's changes, unless the sweeps are counted. */
export function stoppingWhen(isSettled: (changes: Vector, values: Vector, discount: number) => boolean): Run {
  return (input) =>
    sweeping((process, before) => {
      const values = bellmanSweep(process, before);
      const changes = subtract(values, before).map(Math.abs);
      return !input.sweeps && isSettled(changes, values, process.discount) ? [...before] : values;
    })(input);
}

function choosing(choose: (worths: number[]) => number): Run {
  return sweeping((process, values) => values.map((_, state) => choose(actionValues(process, values, state))));
}

function withChances(change: (chances: Vector) => Vector): Run {
  return (input) => solve({ ...input, transitions: input.transitions.map((actions) => actions.map(change)) });
}

export default {
  "valueIteration.solve": [
    {
      name: "next-reward-policy",
      mistake: "the policy takes the action with the greatest immediate reward",
      cure: "Choose by the reward plus the discounted value of where the action leads.",
      run: (input) => ({ ...solve(input), policy: input.rewards.map(argMax) }),
    },
    {
      name: "averages-actions",
      mistake: "a state is given the mean worth of its actions, which evaluates a random policy",
      cure: "Take the greatest.",
      run: choosing(mean),
    },
    {
      name: "best-starts-at-zero",
      mistake: "the search for the best action starts from 0, so no value is ever negative",
      cure: "Start from the first action's worth, or from −∞.",
      run: choosing((worths) => Math.max(0, ...worths)),
    },
    {
      name: "discounts-first-reward",
      mistake: "the immediate reward is discounted too",
      cure: "Compute R + γ·V, not γ·(R + V).",
      run: (input) => solve({ ...input, rewards: mapNumbers(input.rewards, (reward) => input.discount * reward) }),
    },
    {
      name: "likeliest-successor",
      mistake: "each action is taken to lead to its likeliest state",
      cure: "Weight the value of every next state by its chance.",
      run: withChances((chances) => chances.map((_, next) => (next === argMax(chances) ? sum(chances) : 0))),
    },
    {
      name: "never-ends",
      mistake: "chances are rescaled to sum to 1, so an episode that may end goes on",
      cure: "Use the chances as they are: what is missing leads to a value of 0.",
      run: withChances((chances) => chances.map((chance) => chance / (sum(chances) || 1))),
    },
    {
      name: "zero-discount-is-none",
      mistake: "a discount of 0 is taken for no discount given, and 0.9 is used",
      cure: "Test whether the discount is absent, not whether it is falsy.",
      run: (input) => solve({ ...input, discount: input.discount || 0.9 }),
    },
    {
      name: "hundred-sweeps",
      mistake: "the loop stops after 100 sweeps, converged or not",
      cure: "Sweep until the error bound is met, which takes longer as γ nears 1.",
      run: (input) => solve({ sweeps: 100, ...input }),
    },
    {
      name: "change-taken-for-error",
      mistake:
        "the loop stops once a sweep changes the values by under 0.1%, although the error is γ/(1 − γ) times that",
      cure: "Multiply the last change by γ/(1 − γ) before comparing it with the tolerance.",
      run: stoppingWhen((changes, values) => Math.max(...changes) < 1e-3 * Math.max(...values.map(Math.abs))),
    },
    {
      name: "absolute-threshold",
      mistake: "the loop stops once no value changes by 1e-6, whatever the rewards' units",
      cure: "Compare the change with the size of the values.",
      run: stoppingWhen((changes) => Math.max(...changes) < 1e-6),
    },
    {
      name: "last-state-decides",
      mistake: "only the last state's change is tested for convergence",
      cure: "Keep the greatest change over all states.",
      run: stoppingWhen((changes) => changes[changes.length - 1] === 0),
    },
    {
      name: "counted-in-place",
      mistake: "counted sweeps overwrite the values that they are still reading",
      cure: "Write each sweep into a new list.",
      run: (input) => (input.sweeps ? sweeping(sweepInPlace) : solve)(input),
    },
    {
      name: "extra-sweep",
      mistake: "one sweep more than asked for is run",
      cure: "Start from zeros, not from the best immediate rewards.",
      run: (input) => solve({ ...input, sweeps: input.sweeps && input.sweeps + 1 }),
    },
    undeclaredFloat32(solve),
  ],
} satisfies FaultsFor<typeof contracts>;
