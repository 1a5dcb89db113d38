/** A worked solution's lines and stages, by the operation's name. */

import type { OperationSpec } from "../core/check.js";
import { type Declaration, profileOf } from "../core/declaration.js";
import type { Fields } from "../core/shape.js";
import { suite } from "../suite.js";
import { workingOf } from "../verify/working/lines.js";

export async function workedLines(op: string, input: Fields, declaration?: Declaration): Promise<string[] | undefined> {
  const spec = suite.specs.get(op) as OperationSpec;
  return (await workingOf(spec, input, profileOf(spec.contract, declaration)))?.map((line) => line.trim());
}

/** Whether each stage holds for the answer, in order. */
export async function stagesHeld(op: string, input: Fields, output: Fields): Promise<(boolean | undefined)[]> {
  const spec = suite.specs.get(op) as OperationSpec;
  const stages = (await spec.working())?.stages ?? [];
  return stages.map(({ holds }) => holds(input, output, profileOf(spec.contract)));
}
