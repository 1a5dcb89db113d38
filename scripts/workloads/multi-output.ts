import type contracts from "../../src/contract/linear/multi-output.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "leastSquares.multiOutput": {
    about: "rows of 20 features and 4 outputs",
    small: 100,
    large: 10_000,
    growth: 1,
    input(draw, size) {
      const x = noisyRows(draw, size, 20);
      return { x, y: noisyRows(draw, size, 4), queries: x.slice(0, 10) };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
