/** The library's page in the guide lists what the package exports. */
import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as root from "./index.js";
import * as library from "./library.js";
import { packagePath } from "./package-files.js";

const read = (path) => readFileSync(packagePath(path), "utf8");
const { exports } = JSON.parse(read("package.json"));
const tables = [...read("spec/guide/library.md").matchAll(/^\| \[`([\w-]+)`\].*\n((?:\|.*\n)+)/gm)].map(
  ([, topic, rows]) => ({ topic, names: [...rows.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name) }),
);

it("has one row for each function, and no other", () => {
  expect(tables.flatMap(({ names }) => names).sort()).toEqual(Object.keys(library).sort());
});

it("shows every value that the root exports, on some page of the guide", () => {
  const guide = globSync("spec/guide/*.md", { cwd: packagePath() }).map(read).join("\n");
  expect(Object.keys(root).filter((name) => !new RegExp(`\`${name}[\`(]`).test(guide))).toEqual([]);
});

it("has one table for each mlspec/reference/TOPIC", () => {
  const paths = Object.keys(exports).filter((path) => path.startsWith("./reference/"));
  expect(tables.map(({ topic }) => `./reference/${topic}`).sort()).toEqual(paths.sort());
});

it.each(tables)("lists under $topic functions that its path and the root both export", async ({ topic, names }) => {
  const module = await import(packagePath(exports[`./reference/${topic}`].replace("./dist/", "")));
  expect(root).toMatchObject(Object.fromEntries(names.map((name) => [name, module[name]])));
  expect(names.filter((name) => typeof module[name] !== "function")).toEqual([]);
});
