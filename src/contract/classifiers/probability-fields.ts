/** The fields of a classifier that scores every class. */
import { computed, type Label, label, list, type Matrix, table } from "../../core/fields.js";

export interface Classification {
  readonly predictions: readonly Label[];
  readonly classes?: readonly Label[];
  readonly probabilities?: Matrix;
}

export const rowLabels = list(label, "rows").describe("Each row's class.");

export const classificationFields = {
  predictions: list(label, "queries").describe("A most probable class for each query."),
  classes: list(label, "classes").optional().describe("The distinct labels of `y`, in any order."),
  probabilities: table(computed, "queries", "classes").optional().describe("One row a query, ordered as `classes`."),
};

export function ascending(a: Label, b: Label): number {
  return a < b ? -1 : Number(a > b);
}

export function sortedClasses(labels: readonly Label[]): Label[] {
  return [...new Set(labels)].sort(ascending);
}

/** The same answer with its classes in ascending order. */
export function inClassOrder({ predictions, classes, probabilities }: Classification): Classification {
  if (!classes) return { predictions, probabilities };
  const order = [...classes.keys()].sort((a, b) => ascending(classes[a], classes[b]));
  return {
    predictions,
    classes: order.map((k) => classes[k]),
    probabilities: probabilities?.map((row) => order.map((k) => row[k])),
  };
}
