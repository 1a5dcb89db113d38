/** Two things that people mix up, passed on so that a slip can swap them. */
import type { Sheet } from "../../core/working.js";

export type Pen = Omit<Sheet, "rightAnswer">;

export function pair<Item>(name: string, first: Item, second: Item, { each }: Pen): readonly Item[] {
  const both = each(name, [first, second]);
  if (both.length !== 2) throw new RangeError("a pair needs both of its members");
  return both;
}

/** Each row's actual value and its prediction, as two lists. */
export function comparedLists<Item>(
  input: Record<"actual" | "predicted", readonly Item[]>,
  pen: Pen,
): [actual: Item[], predicted: Item[]] {
  const [actual, predicted] = pair("the two arguments, actual and predicted,", input.actual, input.predicted, pen);
  const rows = pen.each("the rows", [...actual.keys()]);
  return [rows.map((i) => actual[i]), rows.map((i) => predicted[i])];
}
