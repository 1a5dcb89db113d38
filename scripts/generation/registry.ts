/** The files that name every topic. Their imports are written out, so that the compiler and bundlers follow them. */
import { existsSync, globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { packagePath } from "../../src/package-files.js";

const NOTICE = "// Written by `npm run generate` from the files in src/contract.";

interface TopicFile {
  readonly family: string;
  readonly topic: string;
  /** The topic as an identifier. */
  readonly name: string;
}

/** A contract is a topic if it has a chapter. The other files there are helpers. */
function topicFiles(): TopicFile[] {
  return globSync("*/*.ts", { cwd: packagePath("src/contract") })
    .map((file) => posix.parse(file))
    .filter(({ name }) => existsSync(packagePath("spec", `${name}.md`)))
    .map(({ dir, name }) => ({ family: dir, topic: name, name: name.replace(/-(.)/g, (_, to) => to.toUpperCase()) }))
    .sort((a, b) => (a.topic < b.topic ? -1 : 1));
}

function topics(files: readonly TopicFile[]): string[] {
  return [
    'import { defineTopic, type Topic } from "../core/topic.js";',
    ...files.flatMap(({ family, topic, name }) => [
      `import ${name}Contracts from "../contract/${family}/${topic}.js";`,
      `import ${name}Oracles from "../oracle/${family}/${topic}.js";`,
      `import ${name}Reference from "../reference/${family}/${topic}.js";`,
    ]),
    "",
    "export const TOPICS: Readonly<Record<string, Topic>> = {",
    ...files.map(
      ({ family, topic, name }) =>
        `  "${topic}": defineTopic("${family}", ${name}Contracts, ${name}Reference, ${name}Oracles),`,
    ),
    "};",
    "",
    "/** Every contract, by the name of its operation. */",
    "export type Contracts =",
    ...files.map(({ name }) => `  & typeof ${name}Contracts`),
  ];
}

/** Each file checks its own items against its contracts. `folder` is relative, and may hold the word FAMILY. */
function loaders(files: readonly TopicFile[], name: string, item: string, folder: string): string[] {
  return [
    "",
    `export const ${name}: Loaders<readonly ${item}[]> = {`,
    ...files.map(
      ({ family, topic }) => `  "${topic}": () => import("${folder.replace("FAMILY", family)}/${topic}.js"),`,
    ),
    "};",
  ];
}

/** Each module that the root takes functions from is also `mlspec/reference/TOPIC`. */
function manifest(): string {
  const { exports, ...fields } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const modules = readFileSync(packagePath("src/library.ts"), "utf8").matchAll(/"\.\/(reference\/\w+\/([\w-]+)\.js)"/g);
  const entries = [
    ...Object.entries(exports).filter(([name]) => !name.startsWith("./reference/")),
    ...[...modules].map(([, path, topic]) => [`./reference/${topic}`, `./dist/src/${path}`]),
  ];
  return JSON.stringify({ ...fields, exports: Object.fromEntries(entries) }, null, 2);
}

export function registryFiles(): Map<string, string> {
  const files = topicFiles();
  const modules = {
    "src/generated/topics.ts": topics(files),
    "src/generated/types.ts": files.map(
      ({ family, topic }) => `export type * from "../contract/${family}/${topic}.js";`,
    ),
    "src/generated/loaders.ts": [
      'import type { Stated } from "../../properties/property.js";',
      'import type { Fault, Variant } from "../core/check.js";',
      'import type { Loaders } from "../core/topic.js";',
      ...loaders(files, "PROPERTIES", "Stated<any, any>", "../../properties/FAMILY"),
      ...loaders(files, "FAULTS", "Fault<any, any>", "../faults/FAMILY"),
      ...loaders(files, "VARIANTS", "Variant<any, any>", "../variants/FAMILY"),
    ],
    "scripts/generated/goldens.ts": [
      'import type { Loaders } from "../../src/core/topic.js";',
      'import type { GoldenCase } from "../goldens/golden-cases.js";',
      ...loaders(files, "GOLDEN_CASES", "GoldenCase<any>", "../goldens"),
    ],
  };
  const texts = Object.entries(modules).map(([path, lines]) => [path, `${[NOTICE, ...lines].join("\n")}\n`] as const);
  return new Map([...texts, ["package.json", `${manifest()}\n`]]);
}
