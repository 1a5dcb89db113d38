/** The same problem with its rows or features in reverse, which changes nothing but the order in which ties fall. */
import type { OperationSpec } from "../../core/check.js";
import { type Fields, rewrite, type Shape } from "../../core/shape.js";

function mentions(shape: Shape, axis: string): boolean {
  if (shape.kind === "list") return shape.axis === axis || mentions(shape.item, axis);
  return shape.kind === "object" && Object.values(shape.fields).some((field) => mentions(field, axis));
}

/** A list with no axis, or a position, may stand for rows or features without saying so. */
function isOpaque(shape: Shape): boolean {
  if (shape.kind === "list") return shape.axis === undefined || shape.item.kind === "integer" || isOpaque(shape.item);
  return shape.kind === "object" && Object.values(shape.fields).some(isOpaque);
}

export function reversedAlong(shape: Shape, value: Fields, axes: readonly string[]): Fields {
  return rewrite(shape, value, (part, items) =>
    part.kind === "list" && axes.includes(part.axis as string) ? (items as unknown[]).toReversed() : items,
  ) as Fields;
}

/** Whether rows and features can be put in another order from the input's shape alone. */
export function canBeReordered({ contract }: OperationSpec, input: Fields): boolean {
  return Object.keys(input).every((name) => !isOpaque(contract.inputShape.fields[name]));
}

/** `model`, working on each mirror image of this request. */
export function mirrorsOf<Request extends { readonly input: Fields }>(
  spec: OperationSpec,
  { input }: Request,
  model: (request: Request) => Fields,
): ((request: Request) => Fields)[] {
  const { inputShape, outputShape } = spec.contract;
  const choices = canBeReordered(spec, input) ? [["rows"], ["features"], ["rows", "features"]] : [];
  return choices
    .filter((axes) => axes.every((axis) => mentions(inputShape, axis)))
    .map((axes) => (request) => {
      const output = model({ ...request, input: reversedAlong(inputShape, request.input, axes) });
      return reversedAlong(outputShape, output, axes);
    });
}
