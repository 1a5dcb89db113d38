/** The spec's Markdown as it reads best at a terminal: no comments, link targets or fences, and tables lined up. */
import { columnLines } from "../../verify/reports/text.js";

function tableText(table: string): string {
  const [heading, , ...rows] = table
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/(?<!\\)\|/).slice(1, -1))
    .map((cells) => cells.map((cell) => cell.trim().replaceAll("\\|", "|")));
  return `${columnLines([heading, ...rows]).join("\n")}\n`;
}

function proseText(markdown: string): string {
  return markdown
    .replace(/^<!--.*-->\n?/gm, "")
    .replace(/^!\[.*\n?/gm, "")
    .replace(/\[([^\][]+)\]\([^)\s]*[.#][^)\s]*\)/g, "$1")
    .replace(/\*\*|`|<\/su[bp]>/g, "")
    .replace(/(?<![\p{L}\d])_([^_\n]+)_(?![\p{L}\d])/gu, "$1")
    .replaceAll("<sub>", "_")
    .replaceAll("<sup>", "^")
    .replace(/(?:^\|.*\n)+/gm, tableText);
}

export function plainText(markdown: string): string {
  // Splitting at the fences leaves prose at the even positions and code at the odd ones.
  const parts = `${markdown}\n`.split(/^```.*\n/m);
  const texts = parts.map((part, i) => (i % 2 === 0 ? proseText(part) : part.replace(/^(?=.)/gm, "  ")));
  return texts
    .join("")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
