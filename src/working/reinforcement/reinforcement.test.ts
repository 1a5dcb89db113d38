import { expect, it } from "vitest";
import { workedExample } from "../../testing/worked-examples.js";

// Action 0 leads to state 0, and action 1 to state 1.
const moves = [
  [1, 0],
  [0, 1],
];
const process = {
  transitions: [moves, moves],
  rewards: [
    [2, 0],
    [1, 0],
  ],
  discount: 0.5,
};

it("works the first sweeps and their limit", async () => {
  const { lines, stages } = await workedExample("valueIteration.solve", process);
  expect(lines).toContain("  state 1: Q = [1, 0] + 0.5 · [2, 1] = [2, 0.5]");
  expect(lines).toContain("the sweeps approach V = [4, 3], which one more sweep leaves as it is");
  expect(stages({ values: [2, 1] })).toEqual([false, true]);
  expect(stages({ policy: [1, 0] })).toEqual([true, false]);
});

it("can update the values in place", async () => {
  const { slipped } = await workedExample("valueIteration.solve", { ...process, sweeps: 1 });
  const name = "the next state's value from the sweep before is replaced by the value as already updated in this sweep";
  expect(slipped(name).values).toEqual([2, 2]);
});
