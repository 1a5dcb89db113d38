import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, queryRows, real, trainingRows } from "../../core/fields.js";

/** The most c·‖x‖². Without a free bias, separable rows may no longer be separated, and solvers then crawl. */
const MOST_STIFFNESS = 4096;

const sign = z.literal([-1, 1], "expected -1 or 1");

const fit = defineContract({
  meaning: "Finds the w and b that minimise ½‖w‖² + c·Σ max(0, 1 − y·(w·x + b)).",
  input: z.strictObject({
    x: trainingRows,
    y: list(sign, "rows").describe("Each row's class. Both are present."),
    c: real.positive().describe("The price of a margin violation. A large enough c gives the hard margin."),
    queries: queryRows,
  }),
  output: z.object({
    predictions: list(sign, "queries").describe("The sign of the score w·x + b at each query."),
    scores: list(computed, "queries").optional().describe("The score w·x + b at each query."),
    weights: list(computed, "features").optional().describe("w, one weight a feature."),
    bias: computed.optional().describe("b."),
    alphas: list(computed, "rows").optional().describe("The dual multipliers: one a row, from 0 to c."),
  }),
  conventions: {
    bias: {
      about: "`free` leaves b out of the penalty, `penalized` adds ½b² to it, and `none` fixes b at 0.",
      values: ["free", "penalized", "none"],
    },
  },
  invalid: ({ y }) => (new Set(y).size < 2 ? "y: holds one class, but both -1 and 1 are needed" : undefined),
  unfit({ x, c }, { conventions }) {
    const ones = Number(conventions.bias === "penalized");
    const isStiff = x.some((row) => c * row.reduce((total, value) => total + value * value, ones) > MOST_STIFFNESS);
    return conventions.bias !== "free" && isStiff ? "has a c too large for a bias that is not free" : undefined;
  },
});

export type SvmInput = InputOf<typeof fit>;
export type SvmOutput = OutputOf<typeof fit>;

export default { "svm.fit": fit };
