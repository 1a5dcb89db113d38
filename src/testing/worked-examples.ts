/** Runs one operation's worked solution on a small input, for tests. */
import type { OperationSpec } from "../core/check.js";
import { type Declaration, profileOf } from "../core/declaration.js";
import type { Fields } from "../core/shape.js";
import { suite } from "../suite.js";
import { blankSheet, workingOf } from "../verify/working/lines.js";
import { slipsOf } from "../verify/working/slips.js";

export interface WorkedExample {
  readonly lines: readonly string[] | undefined;
  /** Whether each stage holds for the right answer, once these fields are put in it. */
  stages(changes?: Fields): (boolean | undefined)[];
  /** The answer that the named slip leads to. */
  slipped(name: string): Fields | undefined;
}

export async function workedExample(op: string, input: Fields, declaration?: Declaration): Promise<WorkedExample> {
  const spec = suite.specs.get(op) as OperationSpec;
  const profile = profileOf(spec.contract, { accepts: spec.contract.inputShape.optional, ...declaration });
  const [working, sheet] = [await spec.working(), blankSheet(spec, input, profile)];
  const slips = slipsOf(working, [[input, sheet]], {});
  return {
    lines: await workingOf(spec, input, profile),
    stages: (changes) =>
      (working.stages ?? []).map(({ holds }) => holds(input, { ...sheet.rightAnswer(), ...changes }, profile)),
    slipped: (name) => slips.find((slip) => slip.name === name)?.work(input, sheet),
  };
}

export async function workedLines(op: string, input: Fields, declaration?: Declaration): Promise<string[] | undefined> {
  return (await workedExample(op, input, declaration)).lines?.map((line) => line.trim());
}

/** Whether each stage holds for the answer, in order. */
export async function stagesHeld(op: string, input: Fields, output: Fields): Promise<(boolean | undefined)[]> {
  const spec = suite.specs.get(op) as OperationSpec;
  const { stages = [] } = await spec.working();
  return stages.map(({ holds }) => holds(input, output, profileOf(spec.contract)));
}
