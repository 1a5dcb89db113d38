import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, label, list, queryRows, real, trainingRows } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";

const search = {
  k: z.int().min(1).describe("The number of neighbours, at most the number of rows."),
  queries: queryRows,
  metric: z.enum(["euclidean", "manhattan"]).optional().describe("The distance. The default is Euclidean."),
};

const classify = defineContract({
  meaning: "Gives each query a most frequent label among its k nearest rows, unweighted.",
  input: z.strictObject({ x: trainingRows, y: list(label, "rows").describe("Each row's label."), ...search }),
  output: z.object({ predictions: list(label, "queries").describe("Each query's label.") }),
  invalid: ({ x, k }) => tooFewRows(k, x.length),
});

const regress = defineContract({
  meaning: "Gives each query the mean target of its k nearest rows, unweighted.",
  input: z.strictObject({ x: trainingRows, y: list(real, "rows").describe("Each row's target."), ...search }),
  output: z.object({ predictions: list(computed, "queries").describe("Each query's predicted target.") }),
  invalid: ({ x, k }) => tooFewRows(k, x.length),
});

export type KnnClassifyInput = InputOf<typeof classify>;
export type KnnClassifyOutput = OutputOf<typeof classify>;
export type KnnRegressInput = InputOf<typeof regress>;
export type KnnRegressOutput = OutputOf<typeof regress>;
/** The part of either input that decides who the neighbours are. */
export type KnnSearch = Omit<KnnRegressInput, "y">;

export default { "knn.classify": classify, "knn.regress": regress };
