/** What the linear and the kernel SVM both take. */
import { z } from "zod";
import { list, real, trainingRows, type Vector } from "../../core/fields.js";

export const sign = z.literal([-1, 1], "expected -1 or 1");

export const softMarginFields = {
  x: trainingRows,
  y: list(sign, "rows").describe("Each row's class. Both are present."),
  c: real.positive().describe("The price of a margin violation. A large enough c gives the hard margin."),
};

export function lacksAClass(y: Vector): string | undefined {
  return new Set(y).size < 2 ? "y: holds one class, but both -1 and 1 are needed" : undefined;
}
