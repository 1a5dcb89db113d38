/** Whether a wrong implementation gives the same wrong answer as the target, up to freedoms and the target's precision. */
import type { OperationSpec } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { rightAnswer } from "../answers/right-answer.js";
import { gap, leavesOf, sizeOfValues } from "../answers/values.js";
import type { Exchange } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import { toJson } from "../transport/wire.js";
import type { FailedCase } from "./bench.js";

/** Two wrong answers are the same if they are this much nearer to each other than to the right one. */
const SHARE_OF_THE_ERROR = 0.02;
/** Or this much, where what is left is within a solver's tolerance. */
const SHARE_WITHIN_TOLERANCE = 0.2;

/** An error or a NaN looks the same whatever caused it. */
export function hasValues(reply: Reply): boolean {
  const isBlank = (leaf: unknown): boolean => leaf === null || /^(NaN|-?Infinity)$/.test(leaf as string);
  return reply.kind === "output" && !leavesOf(reply.output).some(isBlank);
}

/** An answer with its free numbering or order fixed. */
export function canonical({ contract }: OperationSpec, output: Fields): Fields {
  return { ...output, ...contract.canonical?.(output) };
}

export interface Compared {
  /** The target's answer: as the contract reads it, or as it came if its shape is wrong. */
  readonly got: Fields;
  readonly right: Fields;
  readonly hasShape: boolean;
}

const comparisons = new WeakMap<Exchange, Compared>();

export function comparedOf(spec: OperationSpec, one: Exchange & { readonly profile: Profile }): Compared {
  return comparisons.getOrInsertComputed(one, () => {
    const [output, right] = [outputOf(spec, one), rightAnswer(spec, one.input, one.profile)];
    const raw = one.reply.kind === "output" ? Object(one.reply.output) : {};
    return {
      got: output ? canonical(spec, output) : raw,
      right: right ? canonical(spec, right) : {},
      hasShape: !!output,
    };
  });
}

/** Whether `other` is the same value as `got`, each of whose entries is wrong by as much as it differs from `right`. */
export function isSameValue(got: unknown, other: unknown, right: unknown, profile: Profile): boolean {
  const [ours, theirs, truths] = [got, other, right].map((value) => leavesOf(value));
  const rounding = (profile.precision === "float32" ? 1e-5 : 1e-11) * sizeOfValues(got);
  const size = Math.min(sizeOfValues(got), truths.length === ours.length ? sizeOfValues(right) || Infinity : Infinity);
  const noise = Math.min(profile.tolerance * size, SHARE_WITHIN_TOLERANCE * gap(got, right));
  return (
    ours.length === theirs.length &&
    ours.every((value, i) => {
      const error = gap(value, truths[i]);
      return (
        gap(value, theirs[i]) <= Math.max(rounding, noise, Number.isFinite(error) ? SHARE_OF_THE_ERROR * error : 0)
      );
    })
  );
}

/** The fields, of those that both give, in which the imitation differs from the target's failure. */
export function unlikeFields(spec: OperationSpec, failed: FailedCase, imitation: Exchange): string[] {
  const { reply, outcome, profile } = failed;
  const field = outcome.field ?? "output";
  if (reply.kind !== "output" || imitation.reply.kind !== "output")
    return reply.kind === imitation.reply.kind ? [] : [field];
  const { got, right, hasShape } = comparedOf(spec, failed);
  const output = outputOf(spec, imitation);
  if (!hasShape || !output) {
    const imitated = (imitation.reply.output as Fields | null)?.[field];
    return !hasShape && !output && isSameValue(got[field], JSON.parse(toJson(imitated ?? null)), right[field], profile)
      ? []
      : [field];
  }
  const imitated = canonical(spec, output);
  return Object.keys(got).filter((name) => {
    if (got[name] === undefined || imitated[name] === undefined) return name === field && got[name] !== undefined;
    if (isSameValue(got[name], imitated[name], right[name], profile)) return false;
    // A field that is right may differ by as much as right answers do.
    return name === field || gap(got[name], imitated[name]) > profile.tolerance * sizeOfValues(got[name]);
  });
}
