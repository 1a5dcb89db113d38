import type contracts from "../../src/contract/evaluation/regression-metrics.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "metrics.regression": {
    about: "rows",
    small: 100,
    large: 200_000,
    growth: 1,
    input(draw, size) {
      const [actual, noise] = noisyRows(draw, 2, size);
      return { actual, predicted: actual.map((value, i) => value + noise[i] / 4) };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
