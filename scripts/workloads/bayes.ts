import { listOf } from "../../properties/generators/draw.js";
import type contracts from "../../src/contract/bayes/bayes.js";
import { noisyRows, type WorkloadsFor } from "./workload.js";

const sizes = { small: 100, large: 20_000, growth: 1 };

/** Four classes in turn, and every row as a query. */
function task<Row>(x: Row[]): { x: Row[]; y: number[]; queries: Row[] } {
  return { x, y: x.map((_, i) => i % 4), queries: x };
}

export default {
  "gaussianBayes.fit": {
    about: "rows of 16 features in 4 classes, and as many queries",
    ...sizes,
    input: (draw, size) => task(noisyRows(draw, size, 16)),
  },
  "categoricalBayes.fit": {
    about: "rows of 16 features with 5 categories in 4 classes, and as many queries",
    ...sizes,
    input: (draw, size) => task(listOf(size, () => listOf(16, () => draw.pick(["u", "v", "w", "x", "y"])))),
  },
  "multinomialBayes.fit": {
    about: "rows of 32 counts in 4 classes, and as many queries",
    ...sizes,
    input: (draw, size) => task(listOf(size, () => listOf(32, () => draw.integer(0, 5)))),
  },
} satisfies WorkloadsFor<typeof contracts>;
