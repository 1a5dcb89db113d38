import type { Draw } from "../../properties/generators/draw.js";
import { listOf } from "../../properties/generators/draw.js";
import type { InputOf } from "../../src/core/contract.js";
import type { Fields } from "../../src/core/shape.js";

/** An input of any size for one operation, for the benchmark. */
export interface Workload<Input = Fields> {
  /** What `size` counts, and what stays fixed: "rows of 16 features, k = 16". */
  readonly about: string;
  readonly small: number;
  /** A size that takes the reference about a tenth of a second or less, since it is also timed at ten times this. */
  readonly large: number;
  /** The power of `size` that the algorithm's time should grow with. */
  readonly growth: number;
  input(draw: Draw, size: number): Input;
}

export type WorkloadsFor<Contracts> = { readonly [Name in keyof Contracts]: Workload<InputOf<Contracts[Name]>> };

/** Numbers from −1 to 1 that use all 53 bits, as measured data do and the properties' grid values do not. */
export function noisyRows(draw: Draw, rows: number, features: number): number[][] {
  return listOf(rows, () => listOf(features, () => draw.integer(-1_000_000_000, 1_000_000_000) / 1_000_000_007));
}
