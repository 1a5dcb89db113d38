/** What the judge can tell on an input, found before the target is asked by trying it on other answers. */
import { admit } from "../../core/admit.js";
import type { OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import type { Fields, Shape } from "../../core/shape.js";
import type { PureOperation } from "../../core/target.js";

export type Reference = PureOperation<Fields, Fields>;

/** The input as the target would get it, with the reference's answer. `undefined` where there is none. */
export function answeredBy(
  reference: Reference,
  { contract }: OperationSpec,
  input: Fields,
  profile: Profile,
): { input: Fields; output: Fields } | undefined {
  const admission = "value" in readInput(contract, input) ? admit(contract, input, profile) : undefined;
  if (!admission || "reason" in admission) return undefined;
  try {
    return { input: admission.input, output: reference.run(admission.input) };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function isOverQueries(shape: Shape): boolean {
  return shape.kind === "list" && (shape.axis === "queries" || isOverQueries(shape.item));
}

/**
 * Whether one prediction for every query would pass, and so would another. Then a pass says nothing, as for a forest
 * whose random draws are unknown. What `output` tells of the model itself, such as those draws, is kept.
 */
export function acceptsAnyConstant(spec: OperationSpec, input: Fields, output: Fields, profile: Profile): boolean {
  const { fields } = spec.contract.outputShape;
  const { y, queries } = input;
  if (!fields.predictions || !Array.isArray(y) || !Array.isArray(queries)) return false;
  const model = Object.entries(output).filter(([name]) => fields[name] && !isOverQueries(fields[name]));
  const values = [...new Map(y.map((value) => [JSON.stringify(value), value])).values()].slice(0, 2);
  const passes = (value: unknown): boolean => {
    const constant = { ...Object.fromEntries(model), predictions: queries.map(() => value) };
    return judge(spec, input, constant, profile).verdict.status === "pass";
  };
  return values.length === 2 && values.every(passes);
}
