/** Whether a known fault gives the same wrong answer as the target. */
import type { Fault, OperationSpec } from "../../core/check.js";
import { readOutput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import type { Exchange, Failure } from "../run/trial.js";
import type { Reply } from "../transport/session.js";
import { toJson } from "../transport/wire.js";
import { messageOf } from "../usage-error.js";

/** Two wrong answers are the same if they are this much nearer to each other than to the right one. */
const SHARE_OF_THE_ERROR = 0.02;

/** What the fault would have replied in the target's place. */
export function impersonate(fault: Fault, { input, previous }: Omit<Exchange, "reply">): Exchange {
  let reply: Reply;
  const copy = structuredClone(input);
  try {
    const output = JSON.parse(toJson(fault.run(copy, previous)));
    const changed = Object.keys(input).filter((name) => JSON.stringify(copy[name]) !== JSON.stringify(input[name]));
    reply = { kind: "output", output, changed };
  } catch (error) {
    reply = { kind: "error", message: messageOf(error) };
  }
  return { input, previous, reply };
}

export function leavesOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

/** The largest difference between two values. Infinite where they differ in anything but finite numbers. */
function gap(a: unknown, b: unknown): number {
  const [left, right] = [leavesOf(a), leavesOf(b)];
  if (left.length !== right.length) return Number.POSITIVE_INFINITY;
  return left.reduce<number>((largest, value, i) => {
    if (Object.is(value, right[i])) return largest;
    const isNumeric = Number.isFinite(value) && Number.isFinite(right[i]);
    return Math.max(largest, isNumeric ? Math.abs((value as number) - (right[i] as number)) : Number.POSITIVE_INFINITY);
  }, 0);
}

function canonical({ contract }: OperationSpec, input: Fields, reply: Reply): Fields | undefined {
  const reading = reply.kind === "output" ? readOutput(contract, input, reply.output) : undefined;
  return reading && "value" in reading ? (contract.canonical?.(reading.value) ?? reading.value) : undefined;
}

/** Diagnosis asks about one input once for every fault, and a correctly rounded answer can be slow. */
const solutions = new WeakMap<Fields, { readonly key: string; readonly answer: Fields }>();

/** One right answer, where the oracle can give one. */
export function rightAnswer({ op, oracle }: OperationSpec, input: Fields, profile: Profile): Fields | undefined {
  const key = JSON.stringify([op, profile]);
  try {
    if (solutions.get(input)?.key !== key) solutions.set(input, { key, answer: oracle.solve(input, profile) });
    return solutions.get(input)?.answer;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** `imitation` is the fault's own failure on the same input. */
export function isSameFailure(spec: OperationSpec, profile: Profile, failure: Failure, imitation: Exchange): boolean {
  const { input, reply } = failure;
  if (reply.kind !== "output" || imitation.reply.kind !== "output") return reply.kind === imitation.reply.kind;
  if (failure.kind === "mutation") return String(reply.changed) === String(imitation.reply.changed);
  const [actual, imitated] = [canonical(spec, input, reply), canonical(spec, input, imitation.reply)];
  const field = failure.field as string;
  if (!actual || !imitated) {
    const fieldOf = ({ output }: { output: unknown }): unknown => (output as Fields | null)?.[field];
    return !actual && !imitated && toJson(fieldOf(reply)) === toJson(fieldOf(imitation.reply));
  }
  const right = rightAnswer(spec, input, profile);
  const truth = right && (spec.contract.canonical?.(right) ?? right);
  const rounding = profile.precision === "float32" ? 1e-5 : 1e-11;
  // The failing field must be compared, unless the canonical form leaves it out.
  if (actual[field] !== undefined && imitated[field] === undefined) return false;
  return Object.keys(actual).every((name) => {
    if (actual[name] === undefined || imitated[name] === undefined) return true;
    const size = leavesOf(actual[name]).reduce<number>((most, leaf) => Math.max(most, Math.abs(Number(leaf)) || 0), 0);
    const error = gap(actual[name], truth?.[name]);
    const allowed = Math.max(
      Number.isFinite(size) ? rounding * size : 0,
      Number.isFinite(error) ? SHARE_OF_THE_ERROR * error : 0,
    );
    // A field that is right may differ by as much as right answers do.
    return (
      gap(actual[name], imitated[name]) <= (name === field ? allowed : Math.max(allowed, profile.tolerance * size))
    );
  });
}
