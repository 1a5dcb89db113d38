/** One-hot encoding, worked: the categories, and each query's position among them. */
import type contracts from "../../contract/preprocessing/encoding.js";
import { show } from "../../core/show.js";
import type { WorkingsFor } from "../../core/working.js";
import { categoriesOf } from "../../reference/preprocessing/encoding.js";

export default {
  "encode.oneHot": {
    work({ values, queries }, { say, step, each }) {
      const source = step("the choice of the training values, not the queries, to give the categories", true);
      const categories = each("the categories", categoriesOf(each("the training values", source ? values : queries)));
      say`the categories are the distinct training values, in any order: ${categories}`;
      const indicators = queries.map((query) => {
        const found = categories.indexOf(query);
        step("the position of the last category", categories.length - 1);
        const position = step(
          found < 0 ? "the position (−1) of an unseen value" : "the position of a query's category",
          found,
        );
        const row = step(
          "an indicator",
          categories.map((_, j) => Number(j === position)),
        );
        if (found < 0) say`  ${show(query)} is no category, so it gets all zeros: ${row}`;
        else say`  ${show(query)} is at position ${position}, so the 1 goes there: ${row}`;
        return row;
      });
      return { categories, indicators };
    },
    stages: [
      {
        right: "the categories are the distinct training values",
        wrong: "the categories are not the distinct training values",
        holds: ({ values }, { categories }) =>
          categories.length === new Set(values).size && new Set(values).isSubsetOf(new Set(categories)),
      },
      {
        right: "the indicators follow from the returned categories",
        wrong: "the indicators do not follow from the returned categories",
        holds: ({ queries }, { categories, indicators }) =>
          indicators.every((row, i) => row.every((value, j) => value === Number(categories[j] === queries[i]))),
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
