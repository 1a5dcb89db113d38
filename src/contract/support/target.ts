/** An implementation under test, and what it may declare about itself. */
import { z } from "zod";
import type { Contract, InputOf, OutputOf } from "./contract.js";

export const PROTOCOL_VERSION = 1;
export const TIERS = ["core", "edge", "numerics"] as const;
export type Tier = (typeof TIERS)[number];

const limit = z.int().min(0).optional();

export const declarationSchema = z.strictObject({
  accepts: z.array(z.string()).readonly().optional(),
  labels: z.enum(["any", "integers", "indices"]).optional(),
  limits: z.strictObject({ features: limit, classes: limit, degree: limit }).optional(),
  precision: z.enum(["float64", "float32"]).optional(),
  tolerance: z.number().positive().max(1e-2).optional(),
  conventions: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

export type Declaration = z.output<typeof declarationSchema>;
export type ConventionValue = string | number;

/** A declaration with every default filled in, and the tier being judged. */
export interface Setting extends Readonly<Required<Declaration>> {
  readonly tier: Tier;
}

// biome-ignore lint/suspicious/noExplicitAny: a target's author names the input type that each `run` takes.
export interface Operation<Input = any, Output = unknown> extends Declaration {
  run(input: Input): Output | Promise<Output>;
}

export interface Target {
  readonly name: string;
  readonly version: string;
  readonly operations: Readonly<Record<string, Operation>>;
  /** Lines for the user, such as the command that installs a missing library. */
  readonly notes?: readonly string[];
}

/** An operation that answers at once, as the reference's and the oracle's do. */
export interface PureOperation<Input, Output> extends Declaration {
  run(input: Input): Output;
}

/** One topic's operations, typed by that topic's contracts. */
export type OperationsFor<Contracts> = {
  readonly [Name in keyof Contracts]: PureOperation<InputOf<Contracts[Name]>, OutputOf<Contracts[Name]>>;
};

export function settingOf(
  contract: Pick<Contract, "conventions">,
  declaration: Declaration = {},
  tier: Tier = "core",
): Setting {
  const defaults = Object.entries(contract.conventions ?? {}).map(([name, { values }]) => [name, values[0]]);
  return {
    accepts: declaration.accepts ?? [],
    labels: declaration.labels ?? "any",
    limits: declaration.limits ?? {},
    precision: declaration.precision ?? "float64",
    tolerance: declaration.tolerance ?? 1e-3,
    conventions: { ...Object.fromEntries(defaults), ...declaration.conventions },
    tier,
  };
}

/** Thrown by a module target's `run` to decline a request. That is counted, and is never a pass. */
export class Unsupported extends Error {
  override readonly name = "Unsupported";
}
