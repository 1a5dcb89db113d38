import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, list, queryRows } from "../../core/fields.js";
import { lacksAClass, sign, softMarginFields } from "./svm-fields.js";

/** The most c·‖x‖². Without a free bias, separable rows may no longer be separated, and solvers then crawl. */
const MOST_STIFFNESS = 4096;

const fit = defineContract({
  meaning: "Finds the w and b that minimise ½‖w‖² + c·Σ max(0, 1 − y·(w·x + b)).",
  iterative: "always",
  input: z.strictObject({
    ...softMarginFields,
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
  invalid: ({ y }) => lacksAClass(y),
  unfit({ x, c }, { conventions }) {
    const ones = Number(conventions.bias === "penalized");
    const isStiff = x.some((row) => c * row.reduce((total, value) => total + value * value, ones) > MOST_STIFFNESS);
    return conventions.bias !== "free" && isStiff ? "has a c too large for a bias that is not free" : undefined;
  },
});

export type SvmInput = InputOf<typeof fit>;
export type SvmOutput = OutputOf<typeof fit>;

export default { "svm.fit": fit };
