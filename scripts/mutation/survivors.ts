/** The mutants that no test kills, and the list in which each has been given a reason. */
import { readFileSync } from "node:fs";
import type { schema } from "@stryker-mutator/api/core";
import { packagePath } from "../../src/package-files.js";

export const LIST = "scripts/mutation/survivors.txt";

/** A mutant as its line of source with the change marked. It has no line number, so edits elsewhere do not rename it. */
export function nameOf(file: string, source: string, { location, replacement = "" }: schema.MutantResult): string {
  const { start, end } = location;
  const lines = source.split("\n").slice(start.line - 1, end.line);
  const text = lines.join("\n");
  const [from, to] = [start.column - 1, text.length - lines[lines.length - 1].length + end.column - 1];
  const change = `${text.slice(0, from)}«${text.slice(from, to)} → ${replacement}»${text.slice(to)}`;
  return `${file.replace("src/reference/", "")}: ${change.replace(/\s+/g, " ").trim()}`;
}

/** The list is paragraphs. The first line of each is a kind and its meaning, and the others are mutants. */
export function listedKinds(): { kind: string; meaning: string; names: string[] }[] {
  const paragraphs = readFileSync(packagePath(LIST), "utf8").trim().split("\n\n");
  return paragraphs.map((paragraph) => {
    const [heading, ...names] = paragraph.split("\n");
    const [kind, meaning] = heading.split(" | ");
    return { kind, meaning, names };
  });
}
