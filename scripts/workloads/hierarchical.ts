import type contracts from "../../src/contract/clustering/hierarchical.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

export default {
  "agglomerative.fit": {
    about: "rows of 8 features, average linkage, k = 8",
    small: 50,
    large: 400,
    growth: 2,
    input: (draw, size) => ({ x: noisyRows(draw, size, 8), linkage: "average", k: 8 }),
  },
  "divisive.fit": {
    about: "rows of 8 features in 8 groups, k = 8",
    small: 100,
    large: 10_000,
    growth: 1,
    // On shapeless data the number of rounds grows with the rows, and would hide the cost of one.
    input: (draw, size) => ({ x: noisyRows(draw, size, 8).map((row, i) => row.with(i % 8, 4 + (i % 8))), k: 8 }),
  },
} satisfies WorkloadsFor<typeof contracts>;
