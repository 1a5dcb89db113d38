/**
 * Mutation testing of src/reference.
 *
 *   npm run mutate -- [FILE...] [--jobs N] [--force]
 *
 * It prints the survivors that scripts/mutation/survivors.txt does not explain. A mutant whose code and tests seem
 * unchanged keeps its result from the run before, unless --force is given. With no FILE, the figures go in the guide.
 */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import type { MutantResult } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { LIST, listedKinds, nameOf } from "./mutation/survivors.js";
import { record } from "./support/measured.js";
import { markdownTable } from "./support/spec-blocks.js";

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { jobs: { type: "string", default: "1" }, force: { type: "boolean", default: false } },
});

const mutants = await new Stryker({
  mutate: [...(files.length > 0 ? files : ["src/reference/**/*.ts"]), "!**/*.test.ts"],
  // Only the reference is copied to the sandbox. The checks draw their inputs with the unmutated one.
  ignorePatterns: ["**", "!src/reference/**"],
  plugins: ["./scripts/mutation/runner.ts"],
  testRunner: "reference",
  testRunnerNodeArgs: ["--import", "tsx"],
  checkerNodeArgs: ["--import", "tsx"],
  concurrency: Number(options.jobs),
  // The runner's step limit ends endless loops. A short timeout would count a busy machine as a kill.
  timeoutMS: 600_000,
  incremental: true,
  force: options.force,
  incrementalFile: ".cache/mutation/incremental.json",
  tempDirName: ".cache/mutation/sandbox",
  reporters: ["progress", "html"],
  htmlReporter: { fileName: ".cache/mutation/report.html" },
}).runMutationTest();

const isDetected = ({ status }: MutantResult): boolean => status === "Killed" || status === "Timeout";
const survivors = mutants
  .filter((mutant) => !isDetected(mutant))
  .map((mutant) => {
    const file = relative(".", mutant.fileName).replaceAll("\\", "/");
    return nameOf(file, readFileSync(file, "utf8"), mutant);
  });
const kinds = listedKinds();
const unexplained = survivors.filter((name) => !kinds.some(({ names }) => names.includes(name)));
const count = (items: readonly unknown[]): string => items.length.toLocaleString("en-US");
const detected = mutants.filter(isDetected);
const figures = markdownTable(
  ["Figure", "Count"],
  [
    ["Mutants", count(mutants)],
    ["Killed by a failing test", count(mutants.filter(({ status }) => status === "Killed"))],
    ["Killed by the step limit", count(mutants.filter(({ status }) => status === "Timeout"))],
    ["Surviving", count(survivors)],
    ["Killed, of all mutants", `${Math.floor((1000 * detected.length) / mutants.length) / 10}%`],
  ],
);
const byKind = markdownTable(
  ["Survivors", "Count", "Meaning"],
  [
    ...kinds.map(({ kind, meaning, names }) => [kind, count(survivors.filter((one) => names.includes(one))), meaning]),
    ["Unexplained", count(unexplained), "Not in the list"],
  ],
);
const lines = [...figures, "", ...byKind];
console.log(`\n${lines.join("\n")}`);
if (unexplained.length > 0) console.log(`\nKill these, or explain them in ${LIST}:\n${unexplained.join("\n")}`);
if (files.length === 0) record("spec/guide/detection.md", "mutants", lines);
process.exitCode = unexplained.length > 0 ? 1 : 0;
