/** Imports run one way. spec/guide/architecture.md gives the reasons. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { filesUnder } from "./generation/coverage.js";

/** The formatter starts each static import on a line of its own. */
const IMPORT = /^(?:import|export) (type )?[^;"=(]*from "([^"]+)"|\bimport\("([^"]+)"\)/gm;

function importsOf(file) {
  return [...readFileSync(packagePath(file), "utf8").matchAll(IMPORT)].map(([, type, fixed, lazy]) => {
    const name = fixed ?? lazy;
    const to = name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : name;
    return { from: file, to, isTypeOnly: type !== undefined };
  });
}

const files = ["src", "properties"]
  .flatMap((folder) => filesUnder(folder, ".ts"))
  .filter((file) => !/\.test\.ts$|\/testing\//.test(file));
const imports = files.flatMap(importsOf);
const isOurs = /^(src|properties|scripts)\//;

it.each([
  [
    "reference imports no other folder at run time",
    /^src\/reference\//,
    ({ to, isTypeOnly }) => isOurs.test(to) && !to.startsWith("src/reference/") && !isTypeOnly,
  ],
  [
    "contract imports only core",
    /^src\/contract\//,
    ({ to }) => isOurs.test(to) && !/^src\/(contract|core)\//.test(to),
  ],
  ["core imports no other folder", /^src\/core\//, ({ to }) => isOurs.test(to) && !to.startsWith("src/core/")],
  [
    "oracle imports only contract and core",
    /^src\/oracle\//,
    ({ to }) => isOurs.test(to) && !/^src\/(oracle|contract|core)\//.test(to),
  ],
  [
    "verify knows no algorithm",
    /^src\/verify\//,
    ({ to }) => isOurs.test(to) && !/^src\/(verify\/|core\/|package-files)/.test(to),
  ],
  [
    "in src, only entry points and the registry import properties",
    /^src\/(?!generated)[^/]+\//,
    ({ to }) => to.startsWith("properties/"),
  ],
  [
    "what runs in a browser uses no Node built-in",
    /^src\/(reference|oracle|contract|core)\//,
    ({ to }) => /^(node:|fast-check)/.test(to),
  ],
  ["the package does not import scripts or test helpers", /./, ({ to }) => /^scripts\/|\/testing\//.test(to)],
])("%s", (_, importer, isForbidden) => {
  const checked = imports.filter(({ from }) => importer.test(from));
  expect(checked.length).toBeGreaterThan(0);
  expect(checked.filter(isForbidden)).toEqual([]);
});

it("the reference has no clock, no unseeded randomness and no class", () => {
  const impure = files.filter(
    (file) =>
      file.startsWith("src/reference/") &&
      /Math\.random|Date\.now|performance\.|^(export )?class /m.test(readFileSync(packagePath(file), "utf8")),
  );
  expect(impure).toEqual([]);
});
