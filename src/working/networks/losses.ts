/** Losses, worked: each row's terms, and their total. */
import type contracts from "../../contract/networks/losses.js";
import type { WorkingsFor } from "../../core/working.js";
import { sum } from "../../reference/math/vectors.js";
import { agrees } from "../agreement.js";
import { divisorOf, lossFormula, rowLoss, totalLoss } from "./row-loss.js";

export default {
  "loss.evaluate": {
    work({ loss, scores, y }, sheet) {
      sheet.say`a row's loss = ${lossFormula(loss, sheet.profile)}`;
      const sums = scores.map((row, position) => rowLoss(loss, { position, scores: row, y: y[position] }, sheet));
      const { total } = totalLoss(loss, y, sums, sheet);
      const terms = divisorOf(loss, [y[0]], sheet.profile);
      const losses = sums.map((value) => value / terms);
      if (terms > 1) sheet.say`losses = each row's loss / ${terms} = ${losses}`;
      return { total, losses };
    },
    stages: [
      {
        right: "the total follows from the returned losses of the rows",
        wrong: "the total does not follow from the returned losses of the rows",
        holds({ y }, { total, losses }, { conventions, tolerance }) {
          if (!losses) return undefined;
          const expected = sum(losses) / (conventions.reduction === "sum" ? 1 : y.length);
          return agrees(total, expected, Math.max(tolerance, 1e-3) * Math.max(Math.abs(expected), 1e-3 * y.length));
        },
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
