/** The format of the files in golden/. */
import { z } from "zod";
import { comparisonSchema } from "./comparison.js";
import { TIERS } from "./declaration.js";

export const GOLDEN_FORMAT = 1;

const goldenSchema = z.object({
  id: z.string().describe("Permanent: the claim, a slash, and a name."),
  claim: z.string(),
  tier: z.enum(TIERS),
  catches: z.string().describe("The mistake that this vector exposes."),
  input: z.record(z.string(), z.unknown()),
  mayRefuse: z.literal(true).optional().describe("An error is also a right answer to this input."),
  expect: z.array(comparisonSchema).min(1).readonly().describe("Every right answer meets all of these."),
});

export const goldenFileSchema = z.object({
  format: z.literal(GOLDEN_FORMAT),
  op: z.string(),
  optionalInputs: z.array(z.string()).readonly(),
  optionalOutputs: z.array(z.string()).readonly(),
  goldens: z.array(goldenSchema),
});

export type Golden = z.output<typeof goldenSchema>;
export type GoldenFile = z.output<typeof goldenFileSchema>;
