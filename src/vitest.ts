/** `mlspec/vitest`: every golden and property of a target as an ordinary named test. An entry point. */
import { afterAll, describe, test } from "vitest";
import { type CheckOptions, checksFor, type RunnableCheck } from "./checks.js";
import type { Target } from "./core/target.js";

export interface ConformanceOptions extends CheckOptions {
  /** The milliseconds that one check may take, with all of its inputs. */
  readonly timeout?: number;
}

/** vitest's own default of 5 seconds is less than shrinking one failure may take. */
const DEFAULT_TIMEOUT = 120_000;

function register(check: RunnableCheck, timeout: number): void {
  test(check.id, { timeout }, async ({ skip }) => {
    const { status, text } = await check.run();
    // A stack would point into mlspec, where the fault is not.
    if (status === "fail") throw Object.assign(new Error(text), { name: "NonConformance", stack: "" });
    if (status !== "pass") skip(status === "known" ? `known failure: ${text}` : text);
    if (text) console.warn(text);
  });
}

/** Call this where `describe` may be called. The tests are named TARGET > OPERATION > CHECK ID. */
export function conformance(target: Target, { timeout = DEFAULT_TIMEOUT, ...options }: ConformanceOptions = {}): void {
  describe(target?.name ?? "mlspec", async () => {
    const { checks, warnings, assertComplete } = await checksFor(target, options);
    for (const warning of warnings) console.warn(warning);
    for (const [op, own] of Map.groupBy(checks, (check) => check.op)) {
      describe(op, () => {
        for (const check of own) register(check, timeout);
      });
    }
    afterAll(() => assertComplete());
  });
}
