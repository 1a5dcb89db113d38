/**
 * Writes every generated file: the registry of topics, the goldens, the JSON Schemas, and the spec's blocks and figures.
 * With --check it writes nothing, and fails if any of them is stale.
 */
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { packagePath } from "../src/package-files.js";
import { registryFiles } from "./generation/registry.js";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const stale: string[] = [];

function update(files: ReadonlyMap<string, string>): void {
  for (const [name, text] of files) {
    const path = packagePath(name);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    stale.push(name);
    if (!check) writeFileSync(path, text);
  }
}

// Each step imports what the one before it wrote.
update(registryFiles());
const goldens = await (await import("./generation/golden-files.js")).goldenFiles();
update(goldens);
update(await (await import("./generation/property-index.js")).propertyIndex());
update(await (await import("./generation/spec-blocks.js")).specFiles());
update((await import("./figures/figure-files.js")).figureFiles());

const orphans = globSync("golden/**/*.json", { cwd: packagePath() }).filter((name) => !goldens.has(name));
for (const name of orphans) console.error(`${name} belongs to no operation`);
for (const name of stale) console.error(check ? `${name} is stale: run npm run generate` : `wrote ${name}`);
process.exitCode = orphans.length > 0 || (check && stale.length > 0) ? 1 : 0;
