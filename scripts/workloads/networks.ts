import type contracts from "../../src/contract/networks/networks.js";
import { classifierWorkload } from "./network-workload.js";
import type { WorkloadsFor } from "./workload.js";

const size = { about: "rows through a 16-32-4 network of tanh and softmax", small: 100, large: 10_000, growth: 1 };

export default {
  "network.forward": {
    ...size,
    input(draw, rows) {
      const { layers, x } = classifierWorkload(draw, rows);
      return { layers, x };
    },
  },
  "network.gradient": { ...size, input: classifierWorkload },
} satisfies WorkloadsFor<typeof contracts>;
