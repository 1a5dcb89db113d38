import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import properties from "../../../properties/reinforcement/reinforcement.js";
import contracts from "../../contract/reinforcement/reinforcement.js";
import { readInput } from "../../core/contract.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot } from "../math/vectors.js";
import { valueIteration } from "./reinforcement.js";

const forever = { transitions: [[[1]]], rewards: [[1]], discount: 0.5 };

/** The discounted rewards of following one policy, summed step by step. */
function earnings({ transitions, rewards, discount }, policy) {
  const totals = policy.map(() => 0);
  let expected = policy.map((action, state) => rewards[state][action]);
  for (let weight = 1; weight > 1e-13; weight *= discount) {
    for (const state of policy.keys()) totals[state] += weight * expected[state];
    expected = policy.map((action, state) => dot(transitions[state][action], expected));
  }
  return totals;
}

describe("claim learning.reinforcement", () => {
  it("matches the best of all policies in every state at once, and its own policy earns that", () => {
    forDraws((draw) => {
      const process = frozen({ ...properties["valueIteration.solve"][0].draw(draw), discount: 0.5 });
      const [states, actions] = [process.rewards.length, process.rewards[0].length];
      const policies = listOf(actions ** states, (code) =>
        listOf(states, (s) => Math.floor(code / actions ** s) % actions),
      );
      const earned = policies.map((policy) => earnings(process, policy));
      const { values, policy } = roundTrip(valueIteration(process));
      expectNear(
        values,
        listOf(states, (state) => Math.max(...earned.map((totals) => totals[state]))),
      );
      expectNear(earnings(process, policy), values);
    }, 20);
  });
});

describe("extremes", () => {
  it("converges at the greatest discount, on huge and tiny rewards", () => {
    for (const reward of [1e100, -1e-100]) {
      const [value] = valueIteration({ ...forever, rewards: [[reward]], discount: 0.9999 }).values;
      expectNear(value / reward, 10_000);
    }
  });

  it("refuses rewards whose sum overflows, even in one state on the last sweep", () => {
    const process = { transitions: [[[1, 0]], [[0, 1]]], rewards: [[1.5e308], [1]], discount: 0.5 };
    expect(() => valueIteration(process, 2)).toThrow("rewards: are so large that a value overflows");
  });

  it("stops counted sweeps once they change nothing", () => {
    expect(valueIteration(forever, Number.MAX_SAFE_INTEGER).values).toEqual([2]);
  });
});

describe("bad input", () => {
  it.each([
    [{ rewards: [] }, "rewards: must not be empty"],
    [{ transitions: [[[1]], [[1]]] }, "transitions: has length 2, but 1 is needed"],
    [{ transitions: [[[1], [1]]] }, "transitions[0]: has length 2, but 1 is needed"],
    [{ transitions: [[[0.5, 0.5]]] }, "transitions[0][0]: has length 2, but 1 is needed"],
    [{ transitions: [[[-0.5]]] }, "transitions[0][0]: chances must not be negative or sum to more than 1"],
    [{ transitions: [[[1.001]]] }, "transitions[0][0]: chances must not be negative or sum to more than 1"],
    [{ discount: 1 }, "discount: is 1, but must be a number from 0 to 0.9999"],
    [{ discount: -0.5 }, "discount: is -0.5"],
    [{ sweeps: 0 }, "sweeps: is 0"],
    [{ rewards: [[0], [0]], transitions: [[[1, 0]], [[1, -0.5]]] }, "transitions[1][0]: chances must not be negative"],
  ])("is refused by name and cause, by the contract too: %#", (change, message) => {
    const input = { ...forever, ...change };
    expect(() => valueIteration(input, input.sweeps)).toThrow(message);
    expect(readInput(contracts["valueIteration.solve"], input)).toHaveProperty("problem");
  });
});
