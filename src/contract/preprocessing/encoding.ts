import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, label, list, table } from "../../core/fields.js";

const oneHot = defineContract({
  meaning: "Turns a categorical column into one indicator column a category.",
  input: z.strictObject({
    values: list(label, "rows").describe("The training column. Its distinct values are the categories."),
    queries: list(label, "queries").describe("The values to encode. One that is no category gets all zeros."),
  }),
  output: z.object({
    categories: list(label, "categories").describe("Each category once, in any order."),
    indicators: table(computed, "queries", "categories").describe("1 where the query is that category, else 0."),
  }),
  canonical({ categories, indicators }) {
    const order = categories.toSorted().map((name) => categories.indexOf(name));
    return { categories: categories.toSorted(), indicators: indicators.map((row) => order.map((j) => row[j])) };
  },
});

export type OneHotInput = InputOf<typeof oneHot>;
export type OneHotOutput = OutputOf<typeof oneHot>;

export default { "encode.oneHot": oneHot };
