/** Judges one-hot encoding through the answer's own order of categories. */
import type contracts from "../../contract/preprocessing/encoding.js";
import type { OraclesFor } from "../../core/check.js";
import { meets } from "../../core/comparison.js";
import type { Label } from "../../core/fields.js";
import { show } from "../../core/show.js";
import { fail, PASS } from "../../core/verdict.js";
import { oneOf, sameMembersAs } from "../judging/expectations.js";

function indicatorsOf(categories: readonly Label[], queries: readonly Label[]): number[][] {
  return queries.map((query) => categories.map((category) => Number(category === query)));
}

export default {
  "encode.oneHot": {
    solve({ values, queries }) {
      const categories = [...new Set(values)];
      return { categories, indicators: indicatorsOf(categories, queries) };
    },
    expect({ values, queries }) {
      const categories = [...new Set(values)];
      const cells = indicatorsOf(categories, queries).flatMap((row, i) =>
        row.map((cell, j) => oneOf(["indicators", i, { positionOf: categories[j], in: "categories" }], [cell])),
      );
      return [sameMembersAs("categories", categories), ...cells];
    },
    judge({ values, queries }, { categories, indicators }) {
      const named = meets([sameMembersAs("categories", [...new Set(values)])], { categories });
      if (named.status === "fail") return named;
      const expected = indicatorsOf(categories, queries);
      if (expected.every((row, i) => row.every((cell, j) => cell === indicators[i][j]))) return PASS;
      return fail(
        "indicators",
        `with categories ${show(categories)}, expected indicators ${show(expected)}, got ${show(indicators)}`,
      );
    },
  },
} satisfies OraclesFor<typeof contracts>;
