/** What a target may declare about one of its operations. */
import { z } from "zod";

export const TIERS = ["core", "edge", "numerics"] as const;
export type Tier = (typeof TIERS)[number];

export const DEFAULT_TOLERANCE = 1e-3;

const size = z.int().min(0).optional();

/** A number alone is an upper bound. */
const limit = z
  .union(
    [
      z.int().min(0),
      z
        .strictObject({ least: size, most: size })
        .refine(({ least = 0, most = least }) => least <= most, "least is more than most"),
    ],
    "expected a whole number from 0 up, or an object with such a least or most",
  )
  .optional();

const limitsSchema = z.strictObject({ rows: limit, features: limit, classes: limit, degree: limit, k: limit });
export type LimitName = keyof z.output<typeof limitsSchema>;
type Bounds = Readonly<Partial<Record<LimitName, number>>>;

export const declarationSchema = z.strictObject({
  accepts: z.array(z.string()).readonly().optional(),
  labels: z.enum(["any", "integers", "indices"]).optional(),
  limits: limitsSchema.optional(),
  precision: z.enum(["float64", "float32"]).optional(),
  tolerance: z.number().positive().max(1e-2).optional(),
  conventions: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

export type Declaration = z.output<typeof declarationSchema>;
export type ConventionValue = string | number;

/** A declaration with every default filled in, and the tier being judged. */
export interface Profile extends Readonly<Required<Omit<Declaration, "limits">>> {
  /** The upper bounds. */
  readonly limits: Bounds;
  readonly lowerLimits: Bounds;
  /** The tolerance where the target declared one, and otherwise 0. */
  readonly declaredTolerance: number;
  readonly tier: Tier;
}

export interface Convention {
  readonly about: string;
  /** The default first. Where the values are numbers, any number from 0 up may be declared, and these are the usual ones. */
  readonly values: readonly ConventionValue[];
  /** The largest number that may be declared, where a larger one could hide a bug. */
  readonly most?: number;
  /** A numeric convention whose default is 0 once this one is declared above 0. */
  readonly replaces?: string;
}

/** One end of each declared limit. */
export function boundsIn({ limits = {} }: Declaration, end: "least" | "most"): Bounds {
  const entries = Object.entries(limits).map(([name, one]) => {
    const range = typeof one === "number" ? { least: undefined, most: one } : one;
    return [name, range?.[end]];
  });
  return Object.fromEntries(entries.filter(([, bound]) => bound !== undefined));
}

export function profileOf(
  contract: { readonly conventions?: Readonly<Record<string, Convention>> },
  declaration: Declaration = {},
  tier: Tier = "core",
): Profile {
  const known = Object.entries(contract.conventions ?? {});
  const replaced = known.flatMap(([name, { replaces }]) => (declaration.conventions?.[name] ? replaces : []));
  const defaults = known.map(([name, { values }]) => [name, replaced.includes(name) ? 0 : values[0]]);
  return {
    accepts: declaration.accepts ?? [],
    labels: declaration.labels ?? "any",
    limits: boundsIn(declaration, "most"),
    lowerLimits: boundsIn(declaration, "least"),
    precision: declaration.precision ?? "float64",
    tolerance: declaration.tolerance ?? DEFAULT_TOLERANCE,
    declaredTolerance: declaration.tolerance ?? 0,
    conventions: { ...Object.fromEntries(defaults), ...declaration.conventions },
    tier,
  };
}
