/** The name mlspec on npm is another project's, so no command that we show may be able to fetch it. */
import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";

const FETCHES =
  /\b(npx|npm (exec|x))( -\S+)* (?<!--no-install )(mlspec|tsx|tsc|vitest)\b|\bnpm (i|install|add)( -\S+)* mlspec\b/;

it("no doc, script or message runs a command that npm could fetch", () => {
  const files = globSync(["*.md", ".ci/run", "{spec,src,scripts}/**/*.{md,ts,py,R}"], { cwd: packagePath() });
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => FETCHES.test(readFileSync(packagePath(file), "utf8")))).toEqual([]);
  expect(FETCHES.test(["npx", "-y", "mlspec"].join(" "))).toBe(true);
});
