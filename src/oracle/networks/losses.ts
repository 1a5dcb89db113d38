/** Judges a loss by its definition. */
import type contracts from "../../contract/networks/losses.js";
import type { LossInput, LossOutput } from "../../contract/networks/losses.js";
import type { OraclesFor } from "../../core/check.js";
import { formulaOracle } from "./formula-oracle.js";
import { lossOfRow, reducer } from "./loss-formulas.js";

export default {
  "loss.evaluate": formulaOracle<LossInput, LossOutput>({
    work: ({ y }) => y.length * y[0].length,
    evaluate(math, { loss, scores, y }, profile) {
      const sums = scores.map((row, i) => lossOfRow(math, loss, row.map(math.of), y[i]));
      return {
        total: reducer(math, loss, y, profile)(math.sum(sums)),
        losses: sums.map(reducer(math, loss, [y[0]], profile)),
      };
    },
  }),
} satisfies OraclesFor<typeof contracts>;
