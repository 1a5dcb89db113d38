import { z } from "zod";
import { defineContract, type InputOf } from "../../core/contract.js";
import { countOf, list } from "../../core/fields.js";
import { tooFewRows } from "../../core/rules.js";
import { shuffleSeed, tooManyPositions, trainAndTest, y } from "./split-fields.js";

const stratifiedKFold = defineContract({
  meaning: "Divides the rows into k folds whose sizes differ by at most one, and spreads each class evenly over them.",
  input: z.strictObject({
    y,
    k: countOf("folds", 2).describe("The number of folds, from 2 to the number of rows."),
    seed: shuffleSeed,
  }),
  output: z.object({ folds: list(trainAndTest, "folds").describe("Positions from 0, in any order.") }),
  invalid: ({ y, k }) => tooFewRows(k, y.length) ?? tooManyPositions(y.length * k),
});

export type StratifiedKFoldInput = InputOf<typeof stratifiedKFold>;

export default { "split.stratifiedKFold": stratifiedKFold };
