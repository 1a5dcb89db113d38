/** Puts a script's measurements into the one page where they stand, between `<!-- measured: NAME -->` and `<!-- end -->`. */
import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../src/package-files.js";

function partsOf(page: string, name: string): { before: string; block: string; after: string } {
  const text = readFileSync(packagePath(page), "utf8");
  const opening = `<!-- measured: ${name} -->\n`;
  if (!text.includes(opening)) throw new Error(`${page} has no place for ${name}`);
  const start = text.indexOf(opening) + opening.length;
  const end = text.indexOf("<!-- end -->", start);
  return { before: text.slice(0, start), block: text.slice(start, end), after: text.slice(end) };
}

export function record(page: string, name: string, lines: readonly string[]): void {
  const { before, after } = partsOf(page, name);
  writeFileSync(packagePath(page), `${before}${lines.join("\n")}\n${after}`);
}

/** The cells of each row of a recorded table, without its headings. */
export function recordedRows(page: string, name: string): string[][] {
  const lines = partsOf(page, name).block.trim().split("\n");
  return lines.slice(2).map((line) => line.slice(2, -2).split(" | "));
}
