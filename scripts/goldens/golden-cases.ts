import type { InputOf } from "../../src/core/contract.js";
import type { Golden } from "../../src/core/golden.js";
import type { Fields } from "../../src/core/shape.js";

/** The part of a golden that is written by hand. The oracle supplies the rest. */
export interface GoldenCase<Input = Fields> extends Pick<Golden, "id" | "tier" | "catches"> {
  readonly input: Input;
}

export type GoldenCasesFor<Contracts> = {
  readonly [Name in keyof Contracts]: readonly GoldenCase<InputOf<Contracts[Name]>>[];
};

/** Rows of one feature each. */
export function single(...values: number[]): number[][] {
  return values.map((value) => [value]);
}
