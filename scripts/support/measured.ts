/** Puts a script's measurements into the one page where they stand, between `<!-- measured: NAME -->` and `<!-- end -->`. */
import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../src/package-files.js";

export function record(page: string, name: string, lines: readonly string[]): void {
  const text = readFileSync(packagePath(page), "utf8");
  const opening = `<!-- measured: ${name} -->\n`;
  const start = text.indexOf(opening);
  if (start < 0) throw new Error(`${page} has no place for ${name}`);
  const rest = text.slice(text.indexOf("<!-- end -->", start));
  writeFileSync(packagePath(page), `${text.slice(0, start)}${opening}${lines.join("\n")}\n${rest}`);
}
