/** What the runner is handed: for each operation its contract, its judge, its checks and its known faults. */
import type { Comparison } from "./comparison.js";
import type { Contract, InputOf, OutputOf } from "./contract.js";
import type { Declaration, Profile, Tier } from "./declaration.js";
import type { FailureKind } from "./report.js";
import type { Fields } from "./shape.js";
import type { Verdict } from "./verdict.js";

/** Sends one more input to the target. Its answer has passed the oracle by the time it is returned. */
export type Ask<Input, Output> = (input: Input) => Promise<Output>;

export interface Check<Input = Fields, Output = Fields> {
  /** The claim, a slash, and a name. */
  readonly id: string;
  readonly op: string;
  readonly claim: string;
  readonly kind: "golden" | "property";
  readonly tier: Tier;
  readonly about: string;
  /** The optional inputs that the target must accept. */
  readonly needs: readonly string[];
  /** False where a failure means something only on the input as it was drawn. */
  readonly shrinks: boolean;
  /** For large inputs, on which the known faults are slow: a failure is shrunk before it is diagnosed. */
  readonly shrinksFirst?: boolean;
  /** The inputs to send. The same seed gives the same inputs. */
  cases(profile: Profile, seed: number, runs: number): Iterable<Input>;
  /** What the check takes for granted about an input, beyond the contract. Shrinking keeps it true. */
  assume?(input: Input, profile: Profile): boolean;
  /** Why an answer that the oracle passes earns no pass, if it does not. */
  doubts?(input: Input, output: Output, profile: Profile): string | undefined;
  /** A further demand, on top of the oracle's judgement of each answer. */
  relate?(input: Input, output: Output, ask: Ask<Input, Output>, profile: Profile): Verdict | Promise<Verdict>;
}

export interface Oracle<Input = Fields, Output = Fields> {
  /** One right answer, correctly rounded. */
  solve(input: Input, profile: Profile): Output;
  /** What all right answers have in common. Goldens are written from it. */
  expect(input: Input, profile: Profile): readonly Comparison[];
  /** Whether an answer is acceptable, where that takes more than meeting `expect`. */
  judge?(input: Input, output: Output, profile: Profile): Verdict;
  /** Whether an error is also a right answer. */
  mayRefuse?(input: Input): boolean;
}

export type OraclesFor<Contracts> = {
  readonly [Name in keyof Contracts]: Oracle<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>;
};

/** A wrong implementation that someone could plausibly write. */
export interface Fault<Input = Fields, Output = Fields> {
  readonly name: string;
  /** Completes "Likely cause: ...", so it starts in lower case and has no full stop. */
  readonly mistake: string;
  /** One sentence on how to put it right. */
  readonly cure: string;
  /** How it fails, if not only by a wrong answer. Any other failure, such as an accidental exception, is no catch. */
  readonly fails?: FailureKind;
  /** `previous` is the input of the request before, for faults that keep state. */
  run(input: Input, previous: Input | undefined): Output;
  /** The same mistake at other sizes or in other usual forms, which diagnosis also tries. */
  readonly otherRuns?: readonly Fault<Input, Output>["run"][];
}

export type FaultsFor<Contracts> = {
  readonly [Name in keyof Contracts]: readonly Fault<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>[];
};

/** A right implementation that uses a freedom, convention or declaration otherwise than the reference does. */
export interface Variant<Input = Fields, Output = Fields> {
  readonly name: string;
  /** Replaces the reference's declaration, field by field. */
  readonly declaration?: Declaration;
  /** For a method that is right only on ordinary data, as the lecture's closed form is. The default is every tier. */
  readonly tiers?: readonly Tier[];
  run(input: Input): Output;
}

export type VariantsFor<Contracts> = {
  readonly [Name in keyof Contracts]: readonly Variant<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>[];
};

/** Everything about one operation. The functions load their part on first use. */
export interface OperationSpec {
  readonly op: string;
  readonly topic: string;
  readonly contract: Contract;
  readonly oracle: Oracle;
  checks(): Promise<readonly Check[]>;
  /** The checks that diagnosis draws further inputs from, where `checks` has too few. */
  probes?(): Promise<readonly Check[]>;
  faults(): Promise<readonly Fault[]>;
}

export interface Claim {
  readonly id: string;
  readonly statement: string;
  /** Where the spec states it: `spec/kmeans.md#kmeans.assign`. */
  readonly link: string;
}

export interface Suite {
  /** The version of mlspec. */
  readonly version: string;
  readonly specs: ReadonlyMap<string, OperationSpec>;
  claim(id: string): Claim | undefined;
}

/** The claim that a check's id names. */
export function claimOf(checkId: string): string {
  return checkId.split("/")[0];
}
