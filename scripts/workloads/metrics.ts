import { type Draw, listOf } from "../../properties/generators/draw.js";
import type contracts from "../../src/contract/evaluation/metrics.js";
import type { ConfusionInput } from "../../src/contract/evaluation/metrics.js";
import type { WorkloadsFor } from "./workload.js";

const SIZES = { small: 100, large: 200_000, growth: 1 };

function predictions(draw: Draw, rows: number, classes: number): ConfusionInput {
  const actual = listOf(rows, () => draw.integer(0, classes - 1));
  return { actual, predicted: actual.map((name) => (draw.chance(0.8) ? name : draw.integer(0, classes - 1))) };
}

const tenClasses = {
  about: "rows of 10 classes",
  ...SIZES,
  input: (draw: Draw, size: number) => predictions(draw, size, 10),
};

export default {
  "metrics.confusion": tenClasses,
  "metrics.binary": {
    about: "rows",
    ...SIZES,
    input: (draw, size) => ({ ...predictions(draw, size, 2), positive: 1 }),
  },
  "metrics.multiclass": tenClasses,
} satisfies WorkloadsFor<typeof contracts>;
