import type contracts from "../../src/contract/reinforcement/reinforcement.js";
import type { GoldenCasesFor } from "./golden-cases.js";

/** In state 0, take 1 and stop, or take nothing and go to state 1, which pays 10. State 2 is the end. */
const patience = {
  transitions: [[[0, 0, 1], [0, 1, 0]], [[0, 0, 1], [0, 0, 1]], [[0, 0, 1], [0, 0, 1]]],
  rewards: [[1, 0], [10, 10], [0, 0]],
  discount: 0.9,
};
/** A machine is sound (state 0) or worn (state 1). Running it (action 0) pays, and repairing it (action 1) costs. */
const machine = {
  transitions: [[[0.75, 0.25], [1, 0]], [[0, 1], [1, 0]]],
  rewards: [[4, -1], [1, -2]],
  discount: 0.75,
};
const forever = (reward: number, discount: number) => ({ transitions: [[[1]]], rewards: [[reward]], discount });

export default {
  "valueIteration.solve": [
    { id: "learning.reinforcement/patience", tier: "core", catches: "Maximising the next reward: 1 now loses to 0 and then 10, which is worth 9.", input: patience },
    { id: "learning.reinforcement/impatience", tier: "core", catches: "Ignoring the discount: at 1/16, 1 now wins.", input: { ...patience, discount: 1 / 16 } },
    { id: "learning.reinforcement/machine", tier: "core", catches: "Ignoring the chances, or reading the table's axes in another order.", input: machine },
    { id: "learning.reinforcement/only-costs", tier: "core", catches: "A search for the best action that starts from 0.", input: { ...machine, rewards: [[-1, -3], [-4, -6]] } },
    { id: "learning.reinforcement/slow-convergence", tier: "core", catches: "A cap on the sweeps, or taking the last change for the error.", input: forever(1, 511 / 512) },
    { id: "learning.reinforcement/two-sweeps", tier: "core", catches: "One sweep too many or too few, or sweeping in place.", input: { ...machine, sweeps: 2 } },
    { id: "learning.reinforcement/no-future", tier: "edge", catches: "Taking a discount of 0 for none, or dividing by it.", input: { ...machine, discount: 0 } },
    { id: "learning.reinforcement/may-end", tier: "edge", catches: "Rescaling chances that sum to less than 1.", input: { ...forever(3, 0.5), transitions: [[[0.5]]] } },
    { id: "learning.reinforcement/tiny-rewards", tier: "numerics", catches: "An absolute threshold on how much the values change.", input: forever(1e-12, 0.75) },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
