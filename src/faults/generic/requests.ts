/** Faults in how a request is handled, which are the same whatever the algorithm. */
import type { Fault } from "../../core/check.js";

/** A cache that notices a change in every input but `field`. */
export function staleField<Input extends object, Output>(
  run: (input: Input) => Output,
  field: keyof Input & string,
): Fault<Input, Output> {
  const keyOf = (input: Input): string => JSON.stringify({ ...input, [field]: null, queries: null });
  return {
    name: `stale-${field.toLowerCase()}`,
    mistake: `the last request's ${field} is used again when the other inputs are the same`,
    cure: "Keep nothing between requests, or key the cache by every input.",
    run: (input, previous) =>
      run(previous && keyOf(previous) === keyOf(input) ? { ...input, [field]: previous[field] } : input),
  };
}

export function firstBatchOfQueries<Input extends { readonly queries: readonly unknown[] }, Output>(
  run: (input: Input) => Output,
): Fault<Input, Output> {
  return {
    name: "first-batch-of-queries",
    mistake: "past 256 queries, the first batch is answered again",
    cure: "Add each batch's offset to the position of its queries.",
    run: (input) => run({ ...input, queries: input.queries.map((_, i) => input.queries[i % 256]) }),
  };
}

export function lastRowOfFullBlock<
  Input extends { readonly x: readonly unknown[]; readonly y: readonly unknown[] },
  Output,
>(run: (input: Input) => Output): Fault<Input, Output> {
  return {
    name: "last-row-of-full-block",
    mistake: "the last row is lost when the number of rows is a multiple of 32",
    cure: "Check the bound of the loop over the last block when no rows are left over.",
    run: (input) => run(input.x.length % 32 ? input : { ...input, x: input.x.slice(0, -1), y: input.y.slice(0, -1) }),
  };
}
