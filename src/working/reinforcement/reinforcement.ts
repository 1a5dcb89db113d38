/** Value iteration, worked: the first sweeps, the values that they approach, and the best action in each state. */
import type contracts from "../../contract/reinforcement/reinforcement.js";
import type { ValueIterationInput, ValueIterationOutput } from "../../contract/reinforcement/reinforcement.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { argMax, largestSize, mean, subtract, sum, zeros } from "../../reference/math/vectors.js";
import { actionValues, bellmanSweep } from "../../reference/reinforcement/reinforcement.js";
import { agrees } from "../agreement.js";

type Pen = Pick<Sheet, "say" | "step" | "each">;

const SWEEPS_SHOWN = 2;
/** The sweeps stop at this relative error, or after this many. The exact limit then takes over. */
const [ACCURACY, MOST_SWEEPS] = [1e-7, 3000];

/** Q(s, a) = R(s, a) + γ · Σₜ P(t | s, a) · V(t) */
function worthOfActions(input: ValueIterationInput, values: Vector, state: number, { say, step, each }: Pen): Vector {
  const discount = step("the discount", input.discount);
  const nextStates = each("the next states", [...values.keys()]);
  const onward = step(
    "the expected value of the next state",
    step("the chance of a transition", input.transitions[state]).map((chances) =>
      sum(nextStates.map((next) => chances[next] * values[next])),
    ),
  );
  step(
    "the reward times the discount",
    input.rewards[state].map((reward) => discount * reward),
  );
  const rewards = step("the reward", input.rewards[state]);
  const worths = rewards.map((reward, action) => reward + discount * onward[action]);
  say`  state ${state}: Q = ${rewards} + ${discount} · ${onward} = ${worths}`;
  return worths;
}

/** Each step whose result is unused is one that people put in the place of the next by mistake. */
function sweep(input: ValueIterationInput, before: Vector, pen: Pen): Vector {
  const { step, each } = pen;
  const after = [...before];
  for (const state of each("the states in a sweep", [...before.keys()])) {
    step("the value as already updated in this sweep", [...after]);
    const values = step("the next state's value from the sweep before", before);
    const worths = each("the actions", worthOfActions(input, values, state, pen));
    const floor = step("the value (−∞) from which the search for the best action starts", -Infinity);
    step("the value of the worst action", Math.min(...worths));
    step("the mean value of the actions", mean(worths));
    after[state] = step("the value of the best action", Math.max(floor, ...worths));
  }
  return after;
}

function work(input: ValueIterationInput, sheet: Sheet<ValueIterationOutput>): ValueIterationOutput {
  const { rewards, discount, sweeps } = input;
  const { say, step, each } = sheet;
  const silent: Pen = { step, each, say() {} };
  say`for each action, Q = reward + γ · Σ (chance · V of the next state), and a state's new V is its largest Q`;
  let values: Vector = step("the starting value of a state", zeros(rewards.length));
  const count = sweeps === undefined ? MOST_SWEEPS : step("the number of sweeps", sweeps);
  let done = 0;
  while (done < count) {
    const before = values;
    const isShown = ++done <= SWEEPS_SHOWN || done === sweeps;
    if (isShown) say`sweep ${done}, from V = ${before}`;
    values = sweep(input, before, isShown ? sheet : silent);
    if (sweeps !== undefined) continue;
    const changes = step("the signed change in a value", subtract(values, before));
    const sizes = each(
      "the states in the stopping test",
      step("the size of the change in a value", changes.map(Math.abs)),
    );
    const bound = ACCURACY * (1 - discount) * largestSize(values);
    if (
      step(
        "the test that the values have settled",
        sizes.every((size) => size <= bound),
      )
    )
      break;
  }
  if (sweeps === undefined) {
    const limit = sheet.rightAnswer().values;
    if (done === MOST_SWEEPS || agrees(values, limit, 10 * ACCURACY * largestSize(limit))) values = limit;
    say`the sweeps approach V = ${values}, which one more sweep leaves as it is`;
  } else say`that leaves V = ${values}, and the policy may follow the last sweep's Q or the next one's`;
  const tables = rewards.map((_, state) => worthOfActions(input, values, state, sheet));
  step("the immediate reward", rewards);
  const policy = step("the action value by which the policy is chosen", tables).map(argMax);
  say`policy = the action with the largest Q in each state = ${policy}, or any that ties with it`;
  return { values, policy };
}

/** How far two action values may be moved apart by values that are each as wrong as a right answer's may be. */
function slackOf({ rewards, discount }: ValueIterationInput, values: Vector, profile: Profile): number {
  const rounding = (rewards.length + 4) * (profile.precision === "float32" ? 2 ** -24 : 2 ** -53);
  const bound = largestSize(rewards.flat()) / (1 - discount);
  return 4.1 * (profile.tolerance * Math.max(1, largestSize(values)) + rounding * bound);
}

export default {
  "valueIteration.solve": {
    work,
    stages: [
      {
        right: "one more sweep would hardly change the returned values",
        wrong: "one more sweep would change the returned values",
        holds: (input, { values }, profile) =>
          input.sweeps ? undefined : agrees(values, bellmanSweep(input, values), slackOf(input, values, profile) / 2),
      },
      {
        right: "the policy takes a best action by the returned values",
        wrong: "the policy does not take a best action by the returned values",
        holds(input, { values, policy }, profile) {
          const taken = policy?.map((action, state) => actionValues(input, values, state)[action]);
          const isGreedy = agrees(taken, bellmanSweep(input, values), slackOf(input, values, profile));
          // After a fixed number of sweeps, the policy may be that of the values one sweep earlier.
          return input.sweeps ? isGreedy || undefined : isGreedy;
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
