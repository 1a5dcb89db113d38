import type contracts from "../../contract/preprocessing/encoding.js";
import type { VariantsFor } from "../../core/check.js";
import reference, { categoriesOf, oneHot } from "../../reference/preprocessing/encoding.js";

export default {
  "encode.oneHot": [
    {
      name: "categories in descending order",
      run({ values, queries }) {
        const categories = categoriesOf(values).toReversed();
        return { categories, indicators: oneHot(categories, queries) };
      },
    },
    {
      name: "three index labels at most",
      declaration: { labels: "indices", limits: { classes: 3 } },
      run: reference["encode.oneHot"].run,
    },
  ],
} satisfies VariantsFor<typeof contracts>;
