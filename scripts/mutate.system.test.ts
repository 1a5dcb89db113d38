import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";

function mutate(...parameters) {
  const command = ["--import", "tsx", "scripts/mutate.ts", ...parameters];
  return spawnSync(process.execPath, command, { cwd: packagePath(), encoding: "utf8" });
}

it("kills the mutants of one file, but for the one that is listed as equivalent", () => {
  const { status, stdout } = mutate("src/reference/support/labels.ts");
  expect(stdout).toContain("| Surviving | 1 |");
  expect(stdout).toContain("| Otherwise equivalent | 1 |");
  expect(status).toBe(0);
});

it("refuses a file that is not the reference's", () => {
  const { status, stderr } = mutate("src/oracle/knn.ts");
  expect(stderr).toContain("src/oracle/knn.ts is not a source file of src/reference");
  expect(status).toBe(1);
});
