/** Needs scikit-learn and R, at the versions on the scoreboard. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { knownFailures } from "../src/adapters/testing/known.js";
import { packagePath } from "../src/package-files.js";
import { faultSections, LIBRARIES } from "./scoreboard/reproductions.js";

it("every reproduction prints what the scoreboard says", () => {
  const page = readFileSync(packagePath("spec/guide/scoreboard.md"), "utf8");
  const [, recorded] = page.match(/<!-- measured: faults -->\n([\s\S]*?)\n<!-- end -->/);
  expect(faultSections().join("\n")).toBe(recorded);
});

it("every fault on the scoreboard fails the check that it names", () => {
  const named = LIBRARIES.flatMap(({ faults }) => faults.map(({ foundBy }) => foundBy));
  expect(named.filter(([adapter, check]) => !knownFailures(adapter).has(check))).toEqual([]);
});
