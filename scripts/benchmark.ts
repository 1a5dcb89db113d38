/**
 * Measures each speed goal beside its peer, in the same run. spec/guide/speed.md has the method.
 *
 *   npm run benchmark -- [runs] [exact] [models] [interfaces] [--only OPERATION-PREFIX...] [--write]
 */
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import type { OperationSpec } from "../src/core/check.js";
import { suite } from "../src/suite.js";
import { exact } from "./benchmarks/exact.js";
import { interfaces } from "./benchmarks/interfaces.js";
import { models } from "./benchmarks/models.js";
import { runs } from "./benchmarks/runs.js";
import { record } from "./measurement/measured.js";

const PAGE = "spec/guide/speed.md";
const SECTIONS: Record<string, (specs: readonly OperationSpec[]) => Promise<string[]>> = {
  runs,
  exact,
  models,
  interfaces,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true }, write: { type: "boolean" } },
});
if (values.write && values.only) throw new Error("--write records whole tables, so it cannot be combined with --only");
const specs = [...suite.specs.values()].filter(
  ({ op }) => values.only?.some((prefix) => op.startsWith(prefix)) ?? true,
);

for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  if (!Object.hasOwn(SECTIONS, name)) throw new Error(`${name} is none of ${Object.keys(SECTIONS).join(", ")}`);
  const table = await SECTIONS[name](specs);
  console.log(`\n${table.join("\n")}`);
  if (values.write) record(PAGE, name, table);
}
const machine = `${cpus().length} cores of an ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}.`;
if (values.write) record(PAGE, "machine", [machine]);
