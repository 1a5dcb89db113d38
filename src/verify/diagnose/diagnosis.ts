import type { Cause, Result } from "../../core/report.js";
import type { FailedCase } from "./bench.js";

/** A cause that the target's answers have borne out. */
export interface Diagnosis extends Pick<Result, "cure" | "declare"> {
  readonly causes: readonly Cause[];
  /** Completes "Likely cause: ...". */
  readonly likelyCause: string;
  readonly evidence: string;
  /** Whether the cause accounts for a further failure too. Undefined where that cannot be told. */
  explains(failure: FailedCase): boolean | undefined;
}

export function onInputs(count: number, of: number): string {
  if (of === 1) return "on this input";
  return `on ${count === of ? "all" : `${count} of the`} ${of} failing inputs that were tried`;
}
