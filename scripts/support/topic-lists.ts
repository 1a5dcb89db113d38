/** The two files that import every topic. They are static, so that bundlers can follow them. */
import { readdirSync } from "node:fs";
import { packagePath } from "../../src/package-files.js";

const NOTICE = "// Written by `npm run generate` from the files in src/contract.";

export function topicNames(): string[] {
  const files = readdirSync(packagePath("src/contract")).filter((name) => /^[a-z-]+\.ts$/.test(name));
  return files.map((name) => name.replace(".ts", "")).sort();
}

export function topicLists(): Map<string, string> {
  const topics = topicNames().map((file) => ({
    file,
    name: file.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  }));
  const imports = topics.flatMap(({ file, name }) => [
    `import ${name}Contracts from "./contract/${file}.js";`,
    `import ${name}Oracles from "./oracle/${file}.js";`,
    `import ${name}Reference from "./reference/${file}.js";`,
  ]);
  const entries = topics.map(
    ({ file, name }) => `  "${file}": defineTopic(${name}Contracts, ${name}Reference, ${name}Oracles),`,
  );
  const references = readdirSync(packagePath("src/reference")).filter((name) => /^[a-z-]+\.ts$/.test(name));
  const list = [
    NOTICE,
    'import { defineTopic, type Topic } from "./contract/support/topic.js";',
    ...imports,
    "",
    "export const TOPICS: Readonly<Record<string, Topic>> = {",
    ...entries,
    "};",
  ];
  const library = [
    NOTICE.replace("src/contract", "src/contract and src/reference"),
    ...topics.map(({ file }) => `export type * from "./contract/${file}.js";`),
    ...references.sort().map((file) => `export * from "./reference/${file.replace(".ts", ".js")}";`),
  ];
  return new Map([
    ["src/topics.ts", `${list.join("\n")}\n`],
    ["src/library.ts", `${library.join("\n")}\n`],
  ]);
}
