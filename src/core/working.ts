/**
 * A worked solution takes an input to its answer through the reference's steps, and names each quantity on the way.
 * A report prints its lines. Diagnosis runs it again with one quantity spoilt, to find the step that a target gets wrong.
 */
import type { InputOf, OutputOf } from "./contract.js";
import type { Profile } from "./declaration.js";
import type { Fields } from "./shape.js";

export type Quantity = number | boolean | readonly Quantity[];

/** Its functions need no `this`, so they can be taken out of it. */
export interface Sheet<Output = Fields> {
  readonly profile: Profile;
  /** The oracle's answer, for what no hand could work out: an optimum, or one of many right choices. */
  readonly rightAnswer: () => Output;
  /** Writes a line. Numbers are spelt exactly where that is short. Strings stand as they are, except inside a list. */
  readonly say: (text: TemplateStringsArray, ...values: readonly unknown[]) => void;
  /** Passes a quantity on. `name` is a singular noun that completes "... is negated", such as "the prior". */
  readonly step: <Value extends Quantity>(name: string, value: Value) => Value extends number ? number : Value;
  /** Passes on the items of a loop or a sum. `name` is a plural that completes "the last of ... is left out". */
  readonly each: <Item>(name: string, items: readonly Item[]) => readonly Item[];
  /** Takes the first of some choices that are all right. Diagnosis learns which a target takes, for each `freedom`. */
  readonly either: <Choice>(freedom: string, choices: readonly Choice[]) => Choice;
}

/** One stage of an algorithm, as far as the target's own answer shows it. */
export interface Stage<Input = Fields, Output = Fields> {
  /** "each centre is the mean of its rows" */
  readonly right: string;
  /** "the centres are not the means of their rows" */
  readonly wrong: string;
  /** Undefined where the answer lacks a field that this needs, or the input leaves it open. */
  holds(input: Input, output: Output, profile: Profile): boolean | undefined;
}

export interface Working<Input = Fields, Output = Fields> {
  work(input: Input, sheet: Sheet<Output>): Output;
  /** In the algorithm's order. */
  readonly stages?: readonly Stage<Input, Output>[];
}

export type WorkingsFor<Contracts> = {
  readonly [Name in keyof Contracts]: Working<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>;
};
