import { listOf } from "../../properties/generators/draw.js";
import type contracts from "../../src/contract/reinforcement/reinforcement.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "valueIteration.solve": {
    about: "states with 4 actions, discount 0.9",
    small: 10,
    large: 60,
    growth: 2,
    input: (draw, size) => ({
      transitions: listOf(size, () =>
        noisyRows(draw, 4, size).map((row) => row.map((noise) => Math.abs(noise) / size)),
      ),
      rewards: noisyRows(draw, size, 4),
      discount: 0.9,
    }),
  },
} satisfies WorkloadsFor<typeof contracts>;
