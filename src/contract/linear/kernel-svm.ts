import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, countOf, LARGEST_REAL, list, queryRows, real } from "../../core/fields.js";
import { lacksAClass, sign, softMarginFields } from "./svm-fields.js";

export const DEFAULT_DEGREE = 3;

const fit = defineContract({
  meaning: "Fits a soft-margin SVM in which a kernel K(a, b) takes the place of the dot product a·b.",
  iterative: "always",
  input: z.strictObject({
    ...softMarginFields,
    kernel: z
      .enum(["rbf", "polynomial"])
      .describe("`rbf` is exp(−gamma·‖a − b‖²), and `polynomial` is (gamma·a·b + 1)^degree."),
    gamma: real.positive().describe("The kernel's scale."),
    degree: countOf("degree").max(20).optional().describe("The power of the polynomial kernel. The default is 3."),
    queries: queryRows,
  }),
  output: z.object({
    predictions: list(sign, "queries").describe("The sign of the score at each query."),
    scores: list(computed, "queries").optional().describe("The score Σ αᵢ·yᵢ·K(xᵢ, query) + b at each query."),
  }),
  invalid({ x, y, kernel, gamma, degree = DEFAULT_DEGREE, queries }) {
    const isTooLong = (row: readonly number[]): boolean =>
      row.reduce((total, value) => total + gamma * value * value, 1) ** degree > LARGEST_REAL;
    const overflows = kernel === "polynomial" && (x.some(isTooLong) || queries.some(isTooLong));
    return overflows ? "gamma: takes the kernel of a row or a query past 1e100" : lacksAClass(y);
  },
});

export type KernelSvmInput = InputOf<typeof fit>;
export type KernelSvmOutput = OutputOf<typeof fit>;

export default { "kernelSvm.fit": fit };
