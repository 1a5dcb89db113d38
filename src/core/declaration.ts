/** What a target may declare about one of its operations. */
import { z } from "zod";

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
export interface Profile extends Readonly<Required<Declaration>> {
  readonly tier: Tier;
}

export interface Convention {
  readonly about: string;
  /** The default first. Where the values are numbers, any number from 0 up may be declared, and these are the usual ones. */
  readonly values: readonly ConventionValue[];
}

export function profileOf(
  contract: { readonly conventions?: Readonly<Record<string, Convention>> },
  declaration: Declaration = {},
  tier: Tier = "core",
): Profile {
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
