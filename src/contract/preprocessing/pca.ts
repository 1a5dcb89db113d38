import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, countOf, list, queryRows, table, trainingRows, type Vector } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";

/** The sign of the first entry that is not small, which rounding seldom changes. */
function leadingSign(values: Vector): number {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Math.sign(values.find((value) => Math.abs(value) > largest / 1000) ?? 1);
}

const pca = defineContract({
  meaning: "Finds the k directions in which the rows vary most, and projects each query on them and back.",
  input: z.strictObject({
    x: trainingRows,
    k: countOf("components").describe("The number of components, at most that of the rows and of the features."),
    queries: queryRows.describe("The rows to project."),
  }),
  output: z.object({
    reconstructions: table(computed, "queries", "features").describe("The mean plus Σ score · component."),
    variances: list(computed, "components").optional().describe("The variance along each component, largest first."),
    components: table(computed, "components", "features").optional().describe("Unit vectors, in the same order."),
    scores: table(computed, "queries", "components").optional().describe("(query − mean) · component."),
  }),
  conventions: {
    variance: {
      about: "The squared deviations of m rows are divided by m − 1, or by m. Only `variances` depends on it.",
      values: ["sample", "population"],
    },
  },
  iterative: "optionally",
  invalid({ x, k }) {
    if (x.length < 2) return "x: has one row, but a variance needs two";
    return k > x[0].length ? `k: is ${k}, but there are only ${x[0].length} features` : tooFewRows(k, x.length);
  },
  canonical({ components, scores, ...others }) {
    const signs = (components ?? scores?.[0].map((_, j) => scores.map((row) => row[j])) ?? []).map(leadingSign);
    return {
      ...others,
      ...(components && { components: components.map((row, j) => row.map((value) => signs[j] * value + 0)) }),
      ...(scores && { scores: scores.map((row) => row.map((value, j) => signs[j] * value + 0)) }),
    };
  },
});

export type PcaInput = InputOf<typeof pca>;
export type PcaOutput = OutputOf<typeof pca>;

export default { "pca.fit": pca };
