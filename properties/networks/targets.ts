import type { LossName } from "../../src/contract/networks/losses.js";
import { gridValue } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";

/** Targets of the kind that the loss is defined for. */
export function targetsFor(draw: Draw, loss: LossName, rows: number, outputs: number): number[][] {
  return listOf(rows, () => {
    const trueClass = draw.integer(0, outputs - 1);
    return listOf(outputs, (j) => {
      if (loss === "crossEntropy") return Number(j === trueClass);
      if (loss === "binaryCrossEntropy") return draw.integer(0, 1);
      return loss === "hinge" ? draw.pick([-1, 1]) : gridValue(draw, 2);
    });
  });
}
