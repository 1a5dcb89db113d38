/** One-hot encoding, which lets a linear model give each category a value of its own. See spec/encoding.md. */
import type contracts from "../../contract/preprocessing/encoding.js";
import type { Label } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkLabels } from "../math/arguments.js";
import { classesOf, classIndices } from "../math/labels.js";

/** The distinct values of a column, in ascending order. */
export function categoriesOf(values: readonly Label[]): Label[] {
  checkLabels("values", values);
  return classesOf(values);
}

/** For each query, a 1 at its category's position and 0 elsewhere. A value that is no category gets all zeros. */
export function oneHot(categories: readonly Label[], queries: readonly Label[]): number[][] {
  checkLabels("categories", categories);
  checkLabels("queries", queries);
  return classIndices(queries, categories).map((position) => categories.map((_, j) => (j === position ? 1 : 0)));
}

export default {
  "encode.oneHot": {
    run({ values, queries }) {
      const categories = categoriesOf(values);
      return { categories, indicators: oneHot(categories, queries) };
    },
  },
} satisfies OperationsFor<typeof contracts>;
