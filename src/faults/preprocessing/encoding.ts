import type contracts from "../../contract/preprocessing/encoding.js";
import type { FaultsFor } from "../../core/check.js";
import reference, { categoriesOf, oneHot } from "../../reference/preprocessing/encoding.js";

const { run: encode } = reference["encode.oneHot"];

export default {
  "encode.oneHot": [
    {
      name: "refits-on-queries",
      mistake: "the categories are taken from the queries, not from the training column",
      cure: "Fix the categories when fitting, so that a column means the same for every batch.",
      run: ({ queries }) => encode({ values: queries, queries }),
    },
    {
      name: "columns-in-another-order",
      mistake: "the columns are in order of first appearance, but the categories are reported sorted",
      cure: "Report the categories in the order of the columns.",
      run: ({ values, queries }) => ({
        categories: categoriesOf(values),
        indicators: oneHot([...new Set(values)], queries),
      }),
    },
    {
      name: "unseen-as-last",
      mistake: "an unseen value's position, −1, is used as an index from the end",
      cure: "Give an unseen value all zeros.",
      run({ values, queries }) {
        const categories = categoriesOf(values);
        const seen = queries.map((query) => categories.at(categories.indexOf(query)) ?? query);
        return { categories, indicators: oneHot(categories, seen) };
      },
    },
    {
      name: "plain-object",
      mistake: 'categories are kept as keys of a plain object, which already has "constructor" and "__proto__"',
      cure: "Use a Map.",
      run({ values, queries }) {
        const { categories, indicators } = encode({ values, queries });
        return { categories, indicators: indicators.map((row, i) => (queries[i] in {} ? row.map(() => 0) : row)) };
      },
    },
    {
      name: "bit-mask",
      mistake: "indicators are made with a 32-bit mask",
      cure: "Compare positions, not bits.",
      run({ values, queries }) {
        const categories = categoriesOf(values);
        const masks = queries.map((query) => (categories.includes(query) ? 1 << categories.indexOf(query) : 0));
        return { categories, indicators: masks.map((mask) => categories.map((_, j) => (mask >>> j) & 1)) };
      },
    },
  ],
} satisfies FaultsFor<typeof contracts>;
