/** From a linear classifier's training data to the problem that its solver is given, and from the solution back. */
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { checkChoice, checkLabels, checkMatrix, checkPositive, demand } from "../math/arguments.js";
import { classesOf, classIndices } from "../math/labels.js";
import { dot, meanRow, zeros } from "../math/vectors.js";
import type { LinearModel } from "./least-squares.js";

export type BiasConvention = "free" | "penalized" | "none";

/** The rows as the solver sees them, with a last column for the bias, and each column's penalty. */
export interface Design {
  readonly classes: readonly Label[];
  readonly members: Vector;
  readonly rows: Matrix;
  readonly penalties: Vector;
  readonly origin: Vector;
  readonly reach: Vector;
}

export function designOf(x: Matrix, y: readonly Label[], l2: number, bias: BiasConvention = "free"): Design {
  checkMatrix("x", x);
  checkLabels("y", y, x.length);
  checkPositive("l2", l2);
  checkChoice("bias", bias, ["free", "penalized", "none"]);
  const classes = classesOf(y);
  demand(classes.length > 1, "y", "holds only one class");
  // A free bias absorbs any shift, so the columns are centred and an offset costs no digits.
  const origin = bias === "free" ? meanRow(x) : zeros(x[0].length);
  const reach = [...zeros(origin.length), 1];
  const rows = x.map((row) => {
    const shifted: number[] = [];
    for (let j = 0; j < row.length; j++) {
      shifted.push(row[j] - origin[j]);
      reach[j] = Math.max(reach[j], Math.abs(shifted[j]));
    }
    // On a column of zeros, the penalty holds the bias at 0.
    shifted.push(bias === "none" ? 0 : 1);
    return shifted;
  });
  const penalties = [...origin.map(() => l2), bias === "free" ? 0 : l2];
  return { classes, members: classIndices(y, classes), rows, penalties, origin, reach };
}

export function modelOf(parameters: Vector, { origin }: Design): LinearModel {
  const weights = parameters.slice(0, -1);
  return { weights, bias: parameters[origin.length] - dot(weights, origin) };
}
