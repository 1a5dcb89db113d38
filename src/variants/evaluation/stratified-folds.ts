import type contracts from "../../contract/evaluation/stratified-folds.js";
import type { VariantsFor } from "../../core/check.js";
import { positionsByClass } from "../../reference/evaluation/splits.js";
import { dealtFolds, stratifiedKFoldSplit } from "../../reference/evaluation/stratified-folds.js";

export default {
  "split.stratifiedKFold": [
    {
      name: "no shuffle, and the last class first",
      declaration: { accepts: [] },
      run: ({ y, k }) => ({ folds: dealtFolds(positionsByClass(y).reverse().flat(), k) }),
    },
    {
      name: "folds in order of their first rows, and a small class is refused",
      run({ y, k, seed }) {
        if (positionsByClass(y).some(({ length }) => length < k)) throw new RangeError("a class has too few rows");
        return { folds: stratifiedKFoldSplit(y, k, seed).sort((a, b) => Math.min(...a.test) - Math.min(...b.test)) };
      },
    },
  ],
} satisfies VariantsFor<typeof contracts>;
