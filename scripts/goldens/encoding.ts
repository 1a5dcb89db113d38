import type contracts from "../../src/contract/preprocessing/encoding.js";
import type { GoldenCasesFor } from "./golden-cases.js";

export default {
  "encode.oneHot": [
    {
      id: "linreg.categorical/genres",
      tier: "core",
      catches: "Columns that do not match the reported categories, or categories taken from the queries.",
      input: { values: ["drama", "action", "comedy", "drama"], queries: ["comedy", "drama"] },
    },
    {
      id: "linreg.categorical/unseen",
      tier: "edge",
      catches: "Giving an unseen value the first or the last category.",
      input: { values: [3, 5], queries: [4, 5] },
    },
    {
      id: "linreg.categorical/object-keys",
      tier: "edge",
      catches: "A plain object used as a map, or an empty name taken for none.",
      input: { values: ["constructor", "", "__proto__"], queries: ["__proto__", "", "constructor"] },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
