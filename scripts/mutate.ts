/**
 * Mutation testing of src/reference.
 *
 *   npm run mutate -- [FILE...] [--jobs N]
 *
 * It prints the survivors that scripts/mutation/survivors.txt does not explain. With no FILE it takes every file,
 * and records the figures in the guide.
 */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import type { MutantResult } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { LIST, listedKinds, nameOf } from "./mutation/survivors.js";
import { filesUnder } from "./support/coverage.js";
import { record } from "./support/measured.js";
import { markdownTable } from "./support/spec-blocks.js";

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { jobs: { type: "string", default: "1" } },
});

const LEAST_SHARE_KILLED = 0.95;

const pathOf = (file: string): string => relative(".", file).replaceAll("\\", "/");

// Read first, since a run takes minutes and the files may be edited meanwhile.
const sources = new Map(filesUnder("src/reference", ".ts").map((file) => [file, readFileSync(file, "utf8")]));

const stranger = files.find((file) => !sources.has(pathOf(file)) || file.endsWith(".test.ts"));
if (stranger !== undefined) throw new Error(`${stranger} is not a source file of src/reference`);

const mutants = await new Stryker({
  mutate: files.length > 0 ? files.map(pathOf) : ["src/reference/**/*.ts", "!**/*.test.ts"],
  // Only the reference is copied to the sandbox. The checks draw their inputs with the unmutated one.
  ignorePatterns: ["**", "!src/reference/**"],
  plugins: ["./scripts/mutation/runner.ts"],
  testRunner: "reference",
  testRunnerNodeArgs: ["--import", "tsx"],
  checkerNodeArgs: ["--import", "tsx"],
  concurrency: Number(options.jobs),
  // The runner's step limit ends endless loops. A short timeout would count a busy machine as a kill.
  timeoutMS: 600_000,
  tempDirName: ".cache/mutation/sandbox",
  reporters: ["progress", "html"],
  htmlReporter: { fileName: ".cache/mutation/report.html" },
}).runMutationTest();

const isDetected = ({ status }: MutantResult): boolean => status === "Killed" || status === "Timeout";
const survivors = mutants
  .filter((mutant) => !isDetected(mutant))
  .map((mutant) => {
    const file = pathOf(mutant.fileName);
    return nameOf(file, sources.get(file) as string, mutant);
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
const fallsShort = files.length === 0 && detected.length < LEAST_SHARE_KILLED * mutants.length;
process.exitCode = unexplained.length > 0 || fallsShort ? 1 : 0;
