/** Runs each fault's reproduction, and sets it out with what it printed. */
import { spawnSync } from "node:child_process";
import { pythonProgram, rProgram } from "../../src/cli/connect.js";
import { packagePath } from "../../src/package-files.js";
import type { Library, LibraryFault } from "./fault.js";
import mljsClassifiers from "./faults/mljs-classifiers.js";
import mljsOthers from "./faults/mljs-others.js";
import mljsTrees from "./faults/mljs-trees.js";
import r from "./faults/r.js";
import simpleStatistics from "./faults/simple-statistics.js";
import sklearn from "./faults/sklearn.js";

export const LIBRARIES: readonly Library[] = [
  { name: "scikit-learn", language: "python", faults: sklearn },
  { name: "ml.js", language: "js", faults: [...mljsClassifiers, ...mljsTrees, ...mljsOthers] },
  { name: "simple-statistics", language: "js", faults: simpleStatistics },
  { name: "R", language: "r", faults: r },
];

/** Each reads its program from standard input. `error` finds the message among the lines of a traceback. */
const INTERPRETERS = {
  js: { program: process.execPath, error: /^\w*Error: .*/m },
  python: { program: pythonProgram(), error: /^\w*Error: .*/m },
  r: { program: rProgram(), error: /(?<=^Error in .* :\s+)\S.*/m },
};

function outcomeOf(language: Library["language"], { title, code, right }: LibraryFault): string {
  const { program, error } = INTERPRETERS[language];
  const env = { ...process.env, NO_COLOR: "1", LANGUAGE: "en" };
  const ran = spawnSync(program, ["-"], { input: `${code}\n`, cwd: packagePath(), env, encoding: "utf8" });
  if (ran.error) throw ran.error;
  const printed = ran.status === 0 ? ran.stdout.trim() : ran.stderr.match(error)?.[0].trim();
  if (!printed || printed === right) throw new Error(`"${title}" does not reproduce:\n${ran.stdout}${ran.stderr}`);
  return `It ${ran.status === 0 ? "prints" : "fails with"} \`${printed}\`. The right answer is \`${right}\`.`;
}

function sectionOf(language: Library["language"], fault: LibraryFault): string[] {
  const [adapter, check] = fault.foundBy;
  const documented = fault.documented ? ` **Documented:** ${fault.documented}` : "";
  const warns = fault.warns ? ` **Warns:** ${fault.warns}` : "";
  return [
    `#### ${fault.title}\n`,
    `${fault.cause}${documented}${warns}\n`,
    `\`\`\`${language}\n${fault.code.trim()}\n\`\`\`\n`,
    `${outcomeOf(language, fault)}\nFound by \`mlspec verify ${adapter} --only ${check}\`.\n`,
  ];
}

export function faultSections(): string[] {
  return LIBRARIES.flatMap(({ name, language, faults }) => [
    `### ${name}\n`,
    ...faults.flatMap((fault) => sectionOf(language, fault)),
  ]);
}
