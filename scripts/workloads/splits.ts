import { memberships } from "../../properties/generators/datasets.js";
import type contracts from "../../src/contract/evaluation/splits.js";
import type { WorkloadsFor } from "./workload.js";

const LINEAR = { small: 100, large: 50_000, growth: 1 };

export default {
  "split.kFold": { about: "rows, k = 10", ...LINEAR, input: (_, rows) => ({ rows, k: 10 }) },
  "split.leaveOneOut": { about: "rows", small: 30, large: 300, growth: 2, input: (_, rows) => ({ rows }) },
  "split.holdout": { about: "rows, 20% tested", ...LINEAR, input: (_, rows) => ({ rows, testPercent: 20 }) },
  "split.stratified": {
    about: "rows of 5 classes, 20% tested",
    ...LINEAR,
    input: (draw, rows) => ({ y: memberships(draw, rows, 5, 5), testPercent: 20 }),
  },
  "balance.resample": {
    about: "rows of 5 classes, oversampled",
    ...LINEAR,
    input: (draw, rows) => ({ y: memberships(draw, rows, 5), method: "oversample" }),
  },
} satisfies WorkloadsFor<typeof contracts>;
