import type contracts from "../../src/contract/linear/svm.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "svm.fit": {
    about: "rows of 8 features in classes that overlap, c = 1",
    small: 30,
    large: 200,
    growth: 1.5,
    input(draw, size) {
      const noisy = noisyRows(draw, size, 9);
      const x = noisy.map((row) => row.slice(1));
      return {
        x,
        y: noisy.map(([noise, a, b]) => (a + b / 2 + noise / 2 > 0 ? 1 : -1)),
        c: 1,
        queries: x.slice(0, 30),
      };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
