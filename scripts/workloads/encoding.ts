import { listOf } from "../../properties/generators/draw.js";
import type contracts from "../../src/contract/preprocessing/encoding.js";
import type { WorkloadsFor } from "./workload.js";

export default {
  "encode.oneHot": {
    about: "values in 12 categories",
    small: 100,
    large: 20_000,
    growth: 1,
    input(draw, size) {
      const values = listOf(size, () => `genre ${draw.integer(1, 12)}`);
      return { values, queries: values };
    },
  },
} satisfies WorkloadsFor<typeof contracts>;
