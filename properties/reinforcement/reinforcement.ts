import type contracts from "../../src/contract/reinforcement/reinforcement.js";
import type { ValueIterationInput } from "../../src/contract/reinforcement/reinforcement.js";
import { gridValue } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { inUnit, scaledUnit } from "../generators/units.js";
import type { PropertiesFor } from "../property.js";

/** Sixteen tickets dealt among a few states, so the chances sum to exactly 1. */
function chances(draw: Draw, states: number): number[] {
  const reached = listOf(draw.pick([1, 2, 3, 8]), () => draw.integer(0, states - 1));
  const row = listOf(states, () => 0);
  for (let ticket = 0; ticket < 16; ticket++) row[draw.pick(reached)] += 1 / 16;
  return row;
}

function randomProcess(draw: Draw, states = draw.integer(2, 6), actions = draw.integer(2, 4)): ValueIterationInput {
  const centre = draw.pick([0, 0, 8, -8]);
  return {
    transitions: listOf(states, () => listOf(actions, () => chances(draw, states))),
    rewards: listOf(states, () => listOf(actions, () => centre + gridValue(draw, 8, 1 / 4))),
    discount: draw.pick([1 / 4, 1 / 2, 3 / 4, 7 / 8, 0.9]),
  };
}

/** In each state, take a small reward and go back to the start, or take none and go on towards a large one. */
function corridor(draw: Draw, states: number, discount: number): ValueIterationInput {
  const order = draw.shuffle(listOf(states, (state) => state));
  const towards = (place: number): number[] => order.map((other) => Number(other === place));
  const prize = draw.pick([4, 16, 64]);
  return {
    transitions: order.map((place) => [towards(0), towards(Math.min(place + 1, states - 1))]),
    rewards: order.map((place) => [draw.integer(1, 4) / 4, place === states - 1 ? prize : 0]),
    discount,
  };
}

export default {
  "valueIteration.solve": [
    {
      id: "learning.reinforcement/best-policy",
      about: "Each state's value is the best that any policy earns from it.",
      share: 2,
      draw: (draw) => randomProcess(draw),
    },
    {
      id: "learning.reinforcement/delayed-reward",
      about: "A large reward several steps away competes with a small one now.",
      share: 0.6,
      draw: (draw) => corridor(draw, draw.integer(2, 8), draw.pick([1 / 2, 3 / 4, 7 / 8])),
    },
    {
      id: "learning.reinforcement/long-horizon",
      about: "With a discount near 1, convergence takes thousands of sweeps, and a small change hides a large error.",
      share: 0.12,
      draw: (draw) => ({ ...randomProcess(draw, draw.integer(2, 3), 2), discount: draw.pick([0.99, 511 / 512]) }),
    },
    {
      id: "learning.reinforcement/many-states",
      about: "Dozens of states, or of actions.",
      share: 0.06,
      draw: (draw) => ({
        ...(draw.chance(0.6)
          ? randomProcess(draw, draw.integer(33, 36), 2)
          : randomProcess(draw, 4, draw.integer(9, 36))),
        discount: 3 / 4,
      }),
    },
    {
      id: "learning.reinforcement/counted-sweeps",
      about: "After n sweeps, a state's value is the best total over n steps.",
      needs: ["sweeps"],
      draw: (draw) => ({ ...randomProcess(draw), sweeps: draw.pick([1, 2, 2, 3, 5, 12]) }),
    },
    {
      id: "learning.reinforcement/decimal-rewards",
      about: "Rewards in sevenths, which lose digits when they are stored in fewer bits or printed.",
      share: 0.2,
      draw(draw) {
        const process = { ...randomProcess(draw), discount: 1 / 2 };
        const rewards = process.rewards.map((row) => row.map((reward) => reward / 7));
        return { ...process, rewards, ...(draw.profile.accepts.includes("sweeps") && { sweeps: 3 }) };
      },
    },
    {
      id: "learning.reinforcement/ends-and-ties",
      tier: "edge",
      about: "Episodes that end, tied actions, no rewards, a discount of 0, one state and one action.",
      share: 1.5,
      draw(draw) {
        const { transitions, rewards } = randomProcess(draw, draw.integer(1, 4), draw.integer(1, 3));
        const size = draw.pick([0, 1, 1, 2]);
        const lasting = (row: readonly number[], share: number): number[] => row.map((chance) => chance * share);
        return {
          transitions: transitions.map((actions) => actions.map((row) => lasting(row, draw.pick([1, 1, 1 / 2, 0])))),
          rewards: rewards.map((row) => row.map(() => draw.integer(-size, size))),
          discount: draw.pick([0, 1 / 2, 3 / 4]),
        };
      },
    },
    {
      id: "learning.reinforcement/reward-units",
      tier: "numerics",
      about: "Rewards in tiny or huge units.",
      share: 0.7,
      draw(draw) {
        const [process, unit] = [randomProcess(draw), scaledUnit(draw)];
        return { ...process, rewards: process.rewards.map((row) => inUnit(row, unit)) };
      },
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
