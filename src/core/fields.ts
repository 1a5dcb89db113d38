/**
 * The building blocks of every operation's input and output.
 *
 * Each list names its axis ("rows", "features", ...). Lists that share an axis have the same length, and from that
 * one fact follow input validation, the shape check of an answer, the `limits` declaration and shrinking.
 */
import { z } from "zod";

export type Label = string | number;
export type Vector = readonly number[];
export type Matrix = readonly Vector[];

export const LARGEST_REAL = 1e100;
export const SMALLEST_REAL = 1e-100;

/** A real input. The bounds keep every square and product of two inputs inside the range of a double. */
export const real = z
  .number()
  .refine((value) => value === 0 || (Math.abs(value) >= SMALLEST_REAL && Math.abs(value) <= LARGEST_REAL), {
    error: "must be zero or between 1e-100 and 1e100 in size",
    abort: true,
  });

/** A class name. The `labels` declaration applies to every value of this kind. */
export const label = z.union([z.int(), z.string()], "expected an integer or a string").meta({ role: "label" });

export const seed = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .meta({ role: "seed" });

/** A computed number. JSON has no NaN or Infinity, so they arrive quoted, or as null from an encoder that drops them. */
export const computed = z
  .union(
    [z.number(), z.literal(["NaN", "Infinity", "-Infinity", null]).transform((text) => Number(text ?? Number.NaN))],
    "expected a number",
  )
  .meta({ role: "computed" });

/** A non-empty list along `axis`. Without an axis, its length is tied to nothing else and it may be empty. */
export function list<Item extends z.ZodType>(item: Item, axis?: string): z.ZodType<readonly z.output<Item>[]> {
  return axis === undefined
    ? z.array(item)
    : z.array(item).min(1, { error: "must not be empty", abort: true }).meta({ axis });
}

/** A list of lists: `table(real, "rows", "features")`. */
export function table<Item extends z.ZodType>(
  item: Item,
  outerAxis: string | undefined,
  innerAxis: string | undefined,
): z.ZodType<readonly (readonly z.output<Item>[])[]> {
  return list(list(item, innerAxis), outerAxis) as z.ZodType<readonly (readonly z.output<Item>[])[]>;
}

/** An integer that is the length of `axis`, as `k` is the number of centres. */
export function countOf(axis: string, least = 1): z.ZodInt {
  return z.int().min(least).meta({ counts: axis });
}

/** A position along `axis`, counted from 0. */
export function indexInto(axis: string): z.ZodInt {
  return z.int().min(0, { abort: true }).meta({ indexes: axis });
}

export const trainingRows = table(real, "rows", "features").describe("The training rows.");
export const queryRows = table(real, "queries", "features").describe("The rows to predict for.");
