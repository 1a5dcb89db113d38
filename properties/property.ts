import type { Check } from "../src/core/check.js";
import type { InputOf, OutputOf } from "../src/core/contract.js";
import type { Tier } from "../src/core/declaration.js";
import type { Fields } from "../src/core/shape.js";
import type { Draw } from "./generators/draw.js";

export interface Property<Input = Fields, Output = Fields>
  extends Pick<Check<Input, Output>, "id" | "about" | "assume" | "relate">,
    Partial<Pick<Check<Input, Output>, "needs" | "shrinks">> {
  /** The default is `core`. */
  readonly tier?: Tier;
  /** The part of `--runs` that this property takes, for inputs that are large or slow. The default is 1. */
  readonly share?: number;
  /** Draws one valid input. One that breaks `assume` is drawn again. */
  draw(draw: Draw): Input;
}

export type DerivedName = "many-rows" | "thousand-rows" | "asked-again" | "many-queries" | "round-sizes" | "same-seed";

/** What the generic properties are derived from. Under the name of one, a topic may replace any of its fields. */
export interface Ordinary<Input = Fields, Output = Fields>
  extends Partial<Record<DerivedName, Partial<Property<Input, Output>>>> {
  /** A derived property's id is this and its name. */
  readonly prefix: string;
  /** Draws a `core` input with about this many rows. It chooses the features itself if they are not given. */
  ordinary(draw: Draw, rows: number, features?: number): Input;
  readonly assume?: Property<Input>["assume"];
  /** For `asked-again`: changes that each alter the answer. The default reverses each list of rows in turn. */
  changes?(input: Input): Partial<Input>[];
  /** Those that the operation does not get, although its fields allow them. */
  readonly without?: readonly DerivedName[];
}

export type Stated<Input = Fields, Output = Fields> = Property<Input, Output> | Ordinary<Input, Output>;

export type PropertiesFor<Contracts> = {
  readonly [Name in keyof Contracts]: readonly Stated<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>[];
};
