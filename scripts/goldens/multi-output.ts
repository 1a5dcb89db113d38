import type contracts from "../../src/contract/linear/multi-output.js";
import type { GoldenCasesFor } from "./golden-cases.js";

const square = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 3]];
/** Invented figures in the shape of the lecture's table: three films with five features each, and two revenues. */
const films = [[20, 5, 1, 2, 7], [90, 40, 0, 9, 3], [45, 10, 1, 4, 8]];
const wide = [[0, 1], [1e7, 0], [2e7, 2], [3e7, 1], [4e7, 3]];

export default {
  "leastSquares.multiOutput": [
    {
      id: "linreg.multi-output/two-outputs",
      tier: "core",
      catches: "A shared bias, or weights listed by feature and not by output.",
      input: { x: square, y: [[1, 10], [3, 9], [0, 14], [3, 12], [2, 20]], queries: [[0, 0], [3, 1]] },
    },
    {
      id: "linreg.multi-output/one-output",
      tier: "edge",
      catches: "Flattening the predictions when there is one output.",
      input: { x: square, y: [[1], [3], [0], [3], [2]], queries: [[3, 1]] },
    },
    {
      id: "linreg.hollywood/three-films",
      tier: "edge",
      catches: "The closed form, which needs at least as many rows as unknowns.",
      input: { x: films, y: [[12, 60], [70, 310], [25, 140]], queries: [films[1], [32.5, 7.5, 1, 3, 7.5]] },
    },
    {
      id: "linreg.multi-output/large-column",
      tier: "numerics",
      catches: "A rank cut-off on unscaled columns.",
      input: { x: wide, y: [[4, 1], [3, 0], [11, 2], [10, 1], [18, 3]], queries: wide.slice(0, 2) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
