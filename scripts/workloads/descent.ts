import type contracts from "../../src/contract/networks/descent.js";
import { classifierWorkload } from "./network-workload.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "network.train": {
    about: "rows through a 16-32-4 network of tanh and softmax, 5 epochs of one batch",
    small: 100,
    large: 4000,
    growth: 1,
    input: (draw, size) => ({ ...classifierWorkload(draw, size), learningRate: 0.1 / size, epochs: 5 }),
  },
  "network.classify": {
    about: "rows of 4 features in two classes, 8 hidden units, each library's own number of epochs",
    small: 50,
    large: 500,
    growth: 1,
    input(draw, size) {
      const x = noisyRows(draw, size, 4);
      return { x, y: x.map(([first, second]) => Number(first * second > 0)), hiddenUnits: 8, queries: x };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
