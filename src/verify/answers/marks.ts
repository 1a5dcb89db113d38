/** Marks each field of a wrong answer. The judge stops at the first thing that is wrong, and says nothing of the rest. */
import type { OperationSpec } from "../../core/check.js";
import { compare } from "../../core/comparison.js";
import { readOutput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import { judge, Undecidable } from "../../core/judge.js";
import type { Result } from "../../core/report.js";
import { type Fields, rewrite, type Shape } from "../../core/shape.js";
import type { Fail, Verdict } from "../../core/verdict.js";
import type { Exchange, Failure } from "../run/trial.js";
import { toJson } from "../transport/wire.js";
import { rightAnswerLike } from "./right-answer.js";
import { gap, sizeOfValues } from "./values.js";

export type Marks = NonNullable<Result["marks"]>;

/** The answer as the contract reads it, if there is one of the right shape. */
export function outputOf({ contract }: OperationSpec, { input, reply }: Exchange): Fields | undefined {
  const reading = reply.kind === "output" ? readOutput(contract, input, reply.output) : undefined;
  return reading && "value" in reading ? reading.value : undefined;
}

/** How the answer meets each thing that all right answers have in common. */
function comparedWith(spec: OperationSpec, profile: Profile, failure: Exchange): [field: string, Verdict][] {
  const output = outputOf(spec, failure);
  try {
    return (output ? spec.oracle.expect(failure.input, profile) : []).flatMap((comparison) => {
      const verdict = compare(comparison, output as Fields);
      return verdict ? [[String(comparison.path[0]), verdict]] : [];
    });
  } catch (error) {
    if (error instanceof Undecidable) return [];
    throw error;
  }
}

export function brokenComparisons(spec: OperationSpec, profile: Profile, failure: Exchange): Fail[] {
  return comparedWith(spec, profile, failure).flatMap(([, verdict]) => (verdict.status === "fail" ? verdict : []));
}

/** A field has no mark where it can be judged only together with a wrong one. */
export function marksOf(spec: OperationSpec, profile: Profile, failure: Failure): Marks | undefined {
  const { input, field, kind, byRelation } = failure;
  const output = kind === "wrong" && !byRelation ? outputOf(spec, failure) : undefined;
  if (!output) return undefined;
  const right = rightAnswerLike(spec, input, output, profile) ?? {};
  const compared = comparedWith(spec, profile, failure);
  const wrong = new Set(compared.flatMap(([name, { status }]) => (status === "fail" ? name : [])));
  const isAlike = (name: string): boolean => {
    const share = spec.contract.iterative || compared.some(([other]) => other === name) ? profile.tolerance : 1e-9;
    return gap(output[name], right[name]) <= share * sizeOfValues(right[name]);
  };
  // Weights and their bias are judged as one, so the judge may name the one that is right.
  if (wrong.size === 0 || !isAlike(field as string)) wrong.add(field as string);

  const isOptional = (name: string): boolean => spec.contract.outputShape.optional.includes(name);
  const verdictOnRest = (changes: Fields = {}): Verdict => {
    const mended = [...wrong].map((name) => [name, isOptional(name) ? undefined : right[name]]);
    return judge(spec, input, { ...output, ...Object.fromEntries(mended), ...changes }, profile).verdict;
  };
  let rest = verdictOnRest();
  while (rest.status === "fail" && rest.field in output && !wrong.has(rest.field) && [...wrong].every(isOptional)) {
    wrong.add(rest.field);
    rest = verdictOnRest();
  }
  // A bias, say, is not judged at all once its weights are gone.
  const isJudged = (name: string): boolean => {
    const spoil = (shape: Shape, value: unknown): unknown => (shape.kind === "other" ? Number.NaN : value);
    const spoilt = rewrite(spec.contract.outputShape.fields[name], output[name], spoil);
    return gap(spoilt, output[name]) === 0 || verdictOnRest({ [name]: JSON.parse(toJson(spoilt)) }).status === "fail";
  };
  const marks = Object.keys(output).flatMap((name) => {
    if (output[name] === undefined) return [];
    if (wrong.has(name)) return [[name, "wrong"]];
    return isAlike(name) || (rest.status === "pass" && isJudged(name)) ? [[name, "right"]] : [];
  });
  return Object.fromEntries(marks);
}
