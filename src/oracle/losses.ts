/** Judges a loss by its definition. */
import type contracts from "../contract/losses.js";
import type { LossInput, LossOutput } from "../contract/losses.js";
import type { OraclesFor } from "../contract/support/check.js";
import { formulaOracle } from "./support/formula-oracle.js";
import { lossOfRow, reducer } from "./support/loss-formulas.js";

export default {
  "loss.evaluate": formulaOracle<LossInput, LossOutput>({
    work: ({ y }) => y.length * y[0].length,
    evaluate(math, { loss, scores, y }, setting) {
      const sums = scores.map((row, i) => lossOfRow(math, loss, row.map(math.of), y[i]));
      return {
        total: reducer(math, loss, y, setting)(math.sum(sums)),
        losses: sums.map(reducer(math, loss, [y[0]], setting)),
      };
    },
  }),
} satisfies OraclesFor<typeof contracts>;
