import type { Draw } from "../../properties/generators/draw.js";
import type contracts from "../../src/contract/linear/logistic.js";
import type { LogisticInput } from "../../src/contract/linear/logistic.js";
import { argMax } from "../../src/reference/math/vectors.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

/** A row's class is the largest of its first few features, after noise. */
function task(draw: Draw, size: number, features: number, classes: number): LogisticInput {
  const [x, noise] = [noisyRows(draw, size, features), noisyRows(draw, size, classes)];
  return { x, y: noise.map((row, i) => argMax(row.map((value, k) => value + x[i][k]))), l2: 1, queries: x };
}

export default {
  "logistic.fit": {
    about: "rows of 16 features, and as many queries",
    small: 100,
    large: 20_000,
    growth: 1,
    input: (draw, size) => task(draw, size, 16, 2),
  },
  "softmax.fit": {
    about: "rows of 8 features in 4 classes, and as many queries",
    small: 100,
    large: 5000,
    growth: 1,
    input: (draw, size) => task(draw, size, 8, 4),
  },
} satisfies WorkloadsFor<typeof contracts>;
