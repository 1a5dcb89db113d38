/**
 * Fills the generated blocks of the Markdown in spec/, so that its tables and numbers cannot drift from the code.
 * A block runs from `<!-- generated: KIND ARGUMENT -->` to `<!-- end -->`.
 */

import { readFileSync } from "node:fs";
import type { Check, OperationSpec } from "../../src/core/check.js";
import { goldenLines } from "../../src/core/golden-lines.js";
import { fieldOutlines } from "../../src/core/outline.js";
import { show } from "../../src/core/show.js";
import { TOPICS } from "../../src/generated/topics.js";
import { packagePath } from "../../src/package-files.js";
import { goldenFileOf, suite } from "../../src/suite.js";
import { type Coverage, coverage, filesUnder } from "./coverage.js";

type Block = (argument: string, covered: readonly Coverage[]) => string[] | Promise<string[]>;

const BLOCK = /^(<!-- generated: (\S+) ?(.*?) -->\n)[\s\S]*?^<!-- end -->/gm;

export function markdownTable(heading: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [heading, heading.map(() => "---"), ...rows].map(line);
}

function specOf(op: string): OperationSpec {
  const spec = suite.specs.get(op);
  if (!spec) throw new Error(`the spec names ${op}, which is no operation`);
  return spec;
}

function propertyFile(op: string): string {
  const { topic } = specOf(op);
  return `properties/${TOPICS[topic].family}/${topic}.ts`;
}

function operation(op: string): string[] {
  const { meaning, input, output, conventions = {} } = specOf(op).contract;
  const fields = (heading: string, schema: typeof input): string[] =>
    markdownTable(
      [heading, "Type", "Meaning"],
      fieldOutlines(schema).map(({ name, type, meaning }) => [`\`${name}\``, `\`${type}\``, meaning]),
    );
  const choices = Object.entries(conventions).map(([name, { values, about }]) => [
    `\`${name}\``,
    values.map((value) => `\`${show(value)}\``).join(", "),
    about,
  ]);
  const table =
    choices.length > 0 ? ["", ...markdownTable(["Convention", "Values, the default first", "Meaning"], choices)] : [];
  return [meaning, "", ...fields("Input", input), "", ...fields("Output", output), ...table];
}

function example(id: string): string[] {
  for (const op of suite.specs.keys()) {
    const golden = goldenFileOf(op).goldens.find((one) => one.id === id);
    if (golden) return ["```text", `${op}   (${id})`, ...goldenLines(golden), "```"];
  }
  throw new Error(`the spec shows ${id}, which is no golden`);
}

function checks(id: string, covered: readonly Coverage[]): string[] {
  const found = covered.find(({ claim }) => claim.id === id);
  if (!found) throw new Error(`the spec lists the checks of ${id}, which is no claim`);
  const link = ({ id: name, kind, op }: Check): string =>
    `[${name.split("/")[1]}](../${kind === "golden" ? `golden/${op}.json` : propertyFile(op)})`;
  const kinds = [
    ["Goldens", found.checks.filter(({ kind }) => kind === "golden").map(link)],
    ["Properties", found.checks.filter(({ kind }) => kind === "property").map(link)],
    ["Tested on the reference alone", found.tests.map((file) => `[${file.split("/").at(-1)}](../${file})`)],
  ] as const;
  return kinds.filter(([, links]) => links.length > 0).map(([kind, links]) => `- **${kind}:** ${links.join(", ")}`);
}

async function mistakes(op: string): Promise<string[]> {
  const rows = (await specOf(op).faults()).map(({ mistake, cure }) => [
    mistake[0].toUpperCase() + mistake.slice(1),
    cure,
  ]);
  return markdownTable([`Mistake in \`${op}\``, "Cure"], rows);
}

function claimCounts(_: string, covered: readonly Coverage[]): string[] {
  const has = (one: Coverage, wanted: Check["kind"]): boolean => one.checks.some(({ kind }) => kind === wanted);
  const wayOf = (one: Coverage): number =>
    [
      has(one, "golden") && has(one, "property"),
      has(one, "golden"),
      has(one, "property"),
      one.tests.length > 0,
      true,
    ].indexOf(true);
  const ways = [
    "Goldens and properties",
    "Goldens",
    "Properties",
    "Tests of the reference alone",
    "Definitions, with nothing to test",
  ];
  const rows = ways.map((way, i) => [way, String(covered.filter((one) => wayOf(one) === i).length)]);
  return markdownTable(["How a claim is tested", "Claims"], [...rows, ["All", String(covered.length)]]);
}

function operations(): string[] {
  const rows = [...suite.specs.values()].map(({ op, topic, contract }) => [
    `[\`${op}\`](${topic}.md)`,
    contract.meaning,
  ]);
  return markdownTable(["Operation", "Meaning"], rows);
}

const BLOCKS: Readonly<Record<string, Block>> = {
  ...{ operation, example, checks, mistakes, operations },
  definition: () => ["- **A definition:** there is nothing to test."],
  "claim-counts": claimCounts,
};

export async function specFiles(): Promise<Map<string, string>> {
  const covered = await coverage();
  const files = new Map<string, string>();
  for (const name of filesUnder("spec", ".md")) {
    const text = readFileSync(packagePath(name), "utf8");
    const filled: string[][] = [];
    for (const [, , kind, argument] of text.matchAll(BLOCK)) {
      if (!Object.hasOwn(BLOCKS, kind)) throw new Error(`${name} has a generated block of the unknown kind ${kind}`);
      filled.push(await BLOCKS[kind](argument, covered));
    }
    files.set(
      name,
      text.replace(BLOCK, (_, opening) => `${opening}${[...(filled.shift() ?? []), "<!-- end -->"].join("\n")}`),
    );
  }
  return files;
}
