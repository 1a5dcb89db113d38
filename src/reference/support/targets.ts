import type { LossName } from "../../contract/losses.js";
import type { Matrix } from "../../contract/support/fields.js";
import { checkChoice, checkMatrix, demand } from "./arguments.js";
import { sum } from "./vectors.js";

/** Rows of `outputs` targets, of the kind that the loss is defined for. */
export function checkTargets(loss: LossName, y: Matrix, outputs: number): void {
  checkChoice("loss", loss, ["squared", "absolute", "hinge", "binaryCrossEntropy", "crossEntropy"]);
  checkMatrix("y", y, outputs);
  if (loss === "squared" || loss === "absolute") return;
  const negative = loss === "hinge" ? -1 : 0;
  for (let i = 0; i < y.length; i++) {
    for (let j = 0; j < outputs; j++) {
      if (y[i][j] !== negative && y[i][j] !== 1) checkChoice(`y[${i}][${j}]`, y[i][j], [negative, 1]);
    }
  }
  const unclear = loss === "crossEntropy" ? y.findIndex((row) => sum(row) !== 1) : -1;
  demand(unclear < 0, `y[${unclear}]`, "must hold exactly one 1");
}
