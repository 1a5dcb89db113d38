/** How each claim is tested. */
import { globSync, readFileSync } from "node:fs";
import { readClaims, type SpecClaim } from "../../src/claims.js";
import type { Check } from "../../src/core/check.js";
import { packagePath } from "../../src/package-files.js";
import { suite } from "../../src/suite.js";

export interface Coverage {
  readonly claim: SpecClaim;
  readonly checks: readonly Check[];
  /** The test files that hold a `describe("claim ID", ...)` for it. These test the reference alone. */
  readonly tests: readonly string[];
  readonly isDefinition: boolean;
}

/** The files under `folder` whose names end so, as paths from the package's root. */
export function filesUnder(folder: string, ending: string): string[] {
  return globSync(`${folder}/**/*${ending}`, { cwd: packagePath() }).sort();
}

export function claimTests(): { claim: string; file: string }[] {
  return filesUnder("src", ".test.ts").flatMap((file) => {
    const matches = readFileSync(packagePath(file), "utf8").matchAll(/^describe\("claim ([^"\s]+)"/gm);
    return [...matches].map(([, claim]) => ({ claim, file }));
  });
}

export async function allChecks(): Promise<Check[]> {
  return (await Promise.all([...suite.specs.values()].map((spec) => spec.checks()))).flat();
}

export async function coverage(): Promise<Coverage[]> {
  const [checks, tests] = [await allChecks(), claimTests()];
  return readClaims().map((claim) => ({
    claim,
    checks: checks.filter((check) => check.claim === claim.id),
    tests: [...new Set(tests.filter((test) => test.claim === claim.id).map(({ file }) => file))],
    isDefinition: claim.text.includes(`<!-- generated: definition ${claim.id} -->`),
  }));
}
