/** The oracle's answer, for a report to show and for diagnosis to compare with. */
import type { OperationSpec } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Label } from "../../core/fields.js";
import { judge } from "../../core/judge.js";
import { type Fields, rewrite } from "../../core/shape.js";

/** Diagnosis asks about one input once for every suspect, and a correctly rounded answer can be slow. */
const solutions = new WeakMap<Fields, Map<string, Fields | undefined>>();

/** One right answer, where the oracle can give one. */
export function rightAnswer({ op, oracle }: OperationSpec, input: Fields, profile: Profile): Fields | undefined {
  return solutions.getOrInsert(input, new Map()).getOrInsertComputed(JSON.stringify([op, profile]), () => {
    try {
      return oracle.solve(input, profile);
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  });
}

/** The same with its classes in the order of `output`, where that order is free, so that the two read side by side. */
export function rightAnswerLike(
  spec: OperationSpec,
  input: Fields,
  output: Fields | undefined,
  profile: Profile,
): Fields | undefined {
  const right = rightAnswer(spec, input, profile);
  const { outputShape } = spec.contract;
  for (const [name, shape] of Object.entries(outputShape.fields)) {
    if (shape.kind !== "list" || shape.item.kind !== "label" || shape.axis === "queries") continue;
    const [ours, theirs] = [right?.[name], output?.[name]] as (Label[] | undefined)[];
    const order = theirs?.map((label) => ours?.indexOf(label) ?? -1) ?? [];
    if (order.every((place, i) => place === i) || order.includes(-1)) continue;
    const reordered = rewrite(outputShape, right, (part, value) =>
      part.kind === "list" && part.axis === shape.axis ? order.map((place) => (value as unknown[])[place]) : value,
    ) as Fields;
    if (judge(spec, input, reordered, profile).verdict.status === "pass") return reordered;
  }
  return right;
}
