/** Least squares on any columns, with the care that doubles need: scale, centre, and factor as QR. */
import type { Matrix, Vector } from "../../core/fields.js";
import { demand } from "../math/arguments.js";
import { dot, largestSize, mean, sum } from "../math/vectors.js";
import type { LinearModel } from "./linear-model.js";
import { factorise, solveByQr } from "./qr.js";

/** Below this, a double has fewer than its 53 bits. */
export const SMALLEST_NORMAL = 2 ** -1022;

/** A column written as unit · (values + center). */
interface Standardised {
  readonly unit: number;
  readonly values: Vector;
  readonly center: number;
}

/** Scales to a size near 1, where no square overflows or underflows, and with an intercept subtracts the mean. */
function standardise(column: Vector, intercept: boolean): Standardised {
  // Dividing by a power of two rounds nothing.
  const unit = 2 ** Math.min(1023, Math.floor(Math.log2(largestSize(column) || 1)));
  const values = column.slice();
  for (let i = 0; i < values.length; i++) values[i] /= unit;
  let center = 0;
  // The second pass removes what rounding left of the first.
  for (let pass = 0; intercept && pass < 2; pass++) {
    const shift = pass === 0 ? mean(values) : sum(values) / values.length;
    for (let i = 0; i < values.length; i++) values[i] -= shift;
    center += shift;
  }
  return { unit, values, center };
}

/** One fit for each list of targets, from one factoring. The rank counts the intercept. */
export function fitColumns(
  columns: Matrix,
  targets: Matrix,
  intercept: boolean,
): { models: LinearModel[]; rank: number } {
  const features = columns.map((column) => standardise(column, intercept));
  const centers = features.map(({ center }) => center);
  const qr = factorise(features.map(({ values }) => values));
  const models = targets.map((y) => {
    const target = standardise(y, intercept);
    const scaled = solveByQr(qr, target.values);
    const units = features.map(({ unit }) => target.unit / unit);
    const weights = scaled.map((weight, j) => weight * units[j]);
    // The best plane passes through the means: mean y = w·(mean x) + b.
    const bias = target.unit * (target.center - dot(scaled, centers));
    const isInRange = [...weights, bias].every(Number.isFinite) && units.every((unit) => unit >= SMALLEST_NORMAL);
    demand(isInRange, "y", "is so much larger or smaller than x that the weights do not fit in doubles: rescale it");
    return { weights, bias };
  });
  return { models, rank: qr.steps.length + Number(intercept) };
}
