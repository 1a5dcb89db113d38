/** What a judge says of one answer. */

export interface Pass {
  readonly status: "pass";
  /** Correct significant digits, where the answer holds real numbers. */
  readonly digits?: number;
}

export interface Fail {
  readonly status: "fail";
  /** The output field at fault. Shrinking keeps it, so that one fault does not slide into another. */
  readonly field: string;
  /** Where a field must meet several demands, the one that it broke. Shrinking keeps this too. */
  readonly rule?: string;
  readonly message: string;
  readonly digits?: number;
  /** For real numbers: the largest error, as a multiple of its tolerance. */
  readonly timesTolerance?: number;
}

/** Neither pass nor fail: the input leaves the answer open, or deciding would take too much work. */
export interface Undecided {
  readonly status: "undecided";
  readonly reason: string;
  /** True where the input's size is the reason, so that a part of it might be decided. */
  readonly isTooLarge?: boolean;
}

export type Verdict = Pass | Fail | Undecided;

export const PASS: Pass = { status: "pass" };

export function fail(field: string, message: string, rule?: string): Fail {
  return { status: "fail", field, message, rule };
}

export function undecided(reason: string): Undecided {
  return { status: "undecided", reason };
}

export function fewerDigits(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}

/** The first failure; else a pass if anything passed. `undefined` stands for a part that does not apply. */
export function allOf<Each extends Verdict>(verdicts: Iterable<Each | undefined>): Each | Pass | Undecided {
  let passed: Pass | undefined;
  let open: Each | undefined;
  for (const verdict of verdicts) {
    if (verdict?.status === "fail") return verdict;
    if (verdict?.status === "pass") passed = { status: "pass", digits: fewerDigits(verdict.digits, passed?.digits) };
    else open ??= verdict;
  }
  return passed ?? open ?? undecided("nothing in the answer could be judged");
}
