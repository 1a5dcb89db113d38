import type { LossName } from "../../contract/networks/losses.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { checkChoice, checkList, checkMatrix } from "../math/arguments.js";

/** Whether a row has only the two allowed values, and for a one-hot row a single 1. */
function isCoded(row: Vector, outputs: number, negative: number, isOneHot: boolean): boolean {
  if (!Array.isArray(row) || row.length !== outputs) return false;
  let ones = 0;
  for (let j = 0; j < outputs; j++) {
    if (row[j] === 1) ones++;
    else if (row[j] !== negative) return false;
  }
  return ones === 1 || !isOneHot;
}

/** Rows of `outputs` targets, of the kind that the loss is defined for. */
export function checkTargets(loss: LossName, y: Matrix, outputs: number): void {
  checkChoice("loss", loss, ["squared", "absolute", "hinge", "binaryCrossEntropy", "crossEntropy"]);
  if (loss === "squared" || loss === "absolute") {
    checkMatrix("y", y, outputs);
    return;
  }
  const negative = loss === "hinge" ? -1 : 0;
  const i = y.findIndex((row) => !isCoded(row, outputs, negative, loss === "crossEntropy"));
  if (i < 0) return;
  checkList(`y[${i}]`, y[i], outputs);
  for (const [j, target] of y[i].entries()) checkChoice(`y[${i}][${j}]`, target, [negative, 1]);
  throw new RangeError(`y[${i}]: must hold exactly one 1`);
}
