import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, indexInto, list, real, table } from "../../core/fields.js";

/** Chances written in decimal, or rounded to float32, may sum to a little over 1. */
const MOST_TOTAL_CHANCE = 1 + 1e-6;
const MOST_DISCOUNT = 0.9999;

const solve = defineContract({
  meaning: "Finds the greatest expected total of discounted rewards from each state of a finite decision process.",
  input: z.strictObject({
    transitions: list(table(real, "actions", "states"), "states").describe(
      "`transitions[s][a][t]` is the chance that action a in state s leads to state t. Any chance left over ends the episode.",
    ),
    rewards: table(real, "states", "actions").describe("The expected reward for taking each action in each state."),
    discount: real.describe(`γ, from 0 to ${MOST_DISCOUNT}: what a reward is worth for each step of delay.`),
    sweeps: z.int().min(1).optional().describe("Stop after this many sweeps from all zeros, each using only the last."),
  }),
  output: z.object({
    values: list(computed, "states").describe("Each state's value."),
    policy: list(indexInto("actions"), "states").optional().describe("A best action in each state, counted from 0."),
  }),
  invalid({ transitions, discount }) {
    if (discount < 0 || discount > MOST_DISCOUNT)
      return `discount: is ${discount}, but must be from 0 to ${MOST_DISCOUNT}`;
    for (const [state, actions] of transitions.entries()) {
      const action = actions.findIndex(
        (chances) => chances.some((chance) => chance < 0) || chances.reduce((a, b) => a + b) > MOST_TOTAL_CHANCE,
      );
      if (action >= 0) return `transitions[${state}][${action}]: chances must not be negative or sum to more than 1`;
    }
    return undefined;
  },
});

export type ValueIterationInput = InputOf<typeof solve>;
export type ValueIterationOutput = OutputOf<typeof solve>;

export default { "valueIteration.solve": solve };
