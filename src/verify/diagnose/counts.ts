/** The sizes and settings of an input that a value may wrongly be multiplied or divided by. */
import { measure } from "../../core/axes.js";
import { type Fields, holds, type ObjectShape, valuesOf } from "../../core/shape.js";
import type { Counts } from "../working/slips.js";

export function classesOf(shape: ObjectShape, input: Fields): unknown[] {
  return [...new Set(valuesOf(shape, { ...input, queries: undefined }, "label"))];
}

/** Each is NaN for an input that lacks it. */
export function countsOf(shape: ObjectShape, examples: readonly Fields[]): Counts {
  const axes = new Set(examples.flatMap((input) => [...measure(shape, input).axes.keys()]));
  const settings = Object.keys(shape.fields).filter(
    (name) => /integer|real/.test(shape.fields[name].kind) && examples.some((input) => name in input),
  );
  const lengthOf = (axis: string) => (input: Fields) => measure(shape, input).axes.get(axis)?.length ?? Number.NaN;
  return Object.fromEntries([
    ...settings.map((name) => [name, (input: Fields) => Number(input[name])]),
    ...[...axes].map((axis) => [`the number of ${axis}`, lengthOf(axis)]),
    ...(holds(shape, "label") ? [["the number of classes", (input: Fields) => classesOf(shape, input).length]] : []),
  ]);
}
