/**
 * Several libraries draw from Math.random and take no seed, so one run would find a failure that the next one misses.
 * This seeds Math.random from each request, which also makes an answer the same whichever other checks are run.
 * It is for a process that serves nothing but the adapter.
 */
import { createHash } from "node:crypto";
import type { Target } from "../../core/target.js";
import { randomSource } from "../../reference/math/random.js";

export function repeatable(target: Target): Target {
  let previous: string | undefined;

  function seedFrom(input: unknown): void {
    const request = JSON.stringify(input);
    // A request that is sent twice running gets fresh draws, as it would from the library alone.
    if (request === previous) return;
    previous = request;
    Math.random = randomSource(createHash("sha256").update(request).digest().readUInt32BE() >>> 1).fraction;
  }

  const operations = Object.entries(target.operations).map(([name, operation]) => {
    const run = (input: unknown): unknown => {
      seedFrom(input);
      return operation.run(input);
    };
    return [name, { ...operation, run }];
  });
  return { ...target, operations: Object.fromEntries(operations) };
}
