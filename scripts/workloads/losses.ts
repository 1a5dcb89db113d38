import { targetsFor } from "../../properties/networks/targets.js";
import type contracts from "../../src/contract/networks/losses.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "loss.evaluate": {
    about: "rows of 10 classes, cross-entropy",
    small: 100,
    large: 50_000,
    growth: 1,
    input: (draw, size) => ({
      loss: "crossEntropy",
      scores: noisyRows(draw, size, 10),
      y: targetsFor(draw, "crossEntropy", size, 10),
    }),
  },
} satisfies WorkloadsFor<typeof contracts>;
