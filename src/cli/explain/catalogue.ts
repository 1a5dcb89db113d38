/** Every operation and check, read from files of text. Loading the suite's code would take several times as long. */
import { readdirSync, readFileSync } from "node:fs";
import type { Check } from "../../core/check.js";
import type { Golden, GoldenFile } from "../../core/golden.js";
import { packagePath } from "../../package-files.js";

export interface ListedCheck extends Pick<Check, "id" | "op" | "claim" | "tier" | "about"> {
  /** Absent for a property. */
  readonly golden?: Golden;
}

export interface ListedOperation {
  /** The chapter's file name. */
  readonly chapter: string;
  /** The Markdown that defines it. */
  readonly text: string;
}

function textsIn(folder: string, ending: string): { name: string; text: string }[] {
  const names = readdirSync(packagePath(folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => ({ name, text: readFileSync(packagePath(folder, name), "utf8") }));
}

export function listChecks(): ListedCheck[] {
  const goldens = textsIn("golden", ".json").flatMap(({ text }) => {
    const { op, goldens }: GoldenFile = JSON.parse(text);
    return goldens.map((golden) => ({ ...golden, op, about: golden.catches, golden }));
  });
  return [...goldens, ...JSON.parse(readFileSync(packagePath("src/generated/properties.json"), "utf8"))];
}

/** An operation's text runs from its table of fields to the next heading or the next operation. */
const OPERATION = /^<!-- generated: operation (\S+) -->\n((?:(?!^#{1,3} |^<!-- generated: operation )[\s\S])*)/gm;

export function listOperations(): Map<string, ListedOperation> {
  return new Map(
    textsIn("spec", ".md").flatMap(({ name, text }) =>
      [...text.matchAll(OPERATION)].map(([, op, section]) => [op, { chapter: name, text: section }] as const),
    ),
  );
}
