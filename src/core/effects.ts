/** Which declarations can change how an operation is tested. */
import type { Contract } from "./contract.js";
import { DEFAULT_TOLERANCE, type Declaration, type LimitName } from "./declaration.js";
import { holds, type Shape } from "./shape.js";

function hasAxis(shape: Shape, axis: string): boolean {
  if (shape.kind === "list") return shape.axis === axis || hasAxis(shape.item, axis);
  if (shape.kind === "object") return Object.values(shape.fields).some((field) => hasAxis(field, axis));
  return shape.kind === "integer" && shape.counts === axis;
}

function isLimited({ inputShape }: Contract, name: LimitName): boolean {
  if (name === "classes") return holds(inputShape, "label");
  return name === "k" ? "k" in inputShape.fields : hasAxis(inputShape, name);
}

/** Whether a declared tolerance allows a larger error than the operation's own. */
export function isLooseTolerance({ iterative }: Contract, tolerance = 0): boolean {
  return iterative !== undefined && tolerance > (iterative === "always" ? DEFAULT_TOLERANCE : 0);
}

/** The declaration without the parts that have no effect on the operation, and the names of those parts. */
export function effectiveParts(contract: Contract, declaration: Declaration): { kept: Declaration; idle: string[] } {
  const { inputShape, iterative } = contract;
  const { labels = "any", precision, tolerance, limits = {} } = declaration;
  const hasLabels = holds(inputShape, "label");
  const isIdle = {
    labels: labels !== "any" && !hasLabels,
    precision: precision === "float32" && !hasLabels && !holds(inputShape, "real"),
    tolerance: tolerance !== undefined && (!iterative || (iterative === "always" && tolerance === DEFAULT_TOLERANCE)),
  };
  const idleFields = Object.entries(isIdle).flatMap(([name, holdsTrue]) => (holdsTrue ? name : []));
  const idleLimits = (Object.keys(limits) as LimitName[]).filter((name) => !isLimited(contract, name));
  const without = (fields: object, names: readonly string[]): object =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
  return {
    kept: {
      ...without(declaration, idleFields),
      ...(idleLimits.length > 0 && { limits: without(limits, idleLimits) }),
    },
    idle: [...idleFields, ...idleLimits.map((name) => `limit on ${name}`)],
  };
}
