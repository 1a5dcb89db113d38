/** Reads the claims out of spec/, so that a report quotes the very statement that the book makes. */
import { readdirSync, readFileSync } from "node:fs";
import type { Claim } from "./core/check.js";
import { packagePath } from "./package-files.js";

export interface SpecClaim extends Claim {
  /** The chapter's file name. */
  readonly chapter: string;
  /** All the Markdown under the claim's heading. */
  readonly text: string;
}

/** A claim is a heading with an anchor, then its statement as one paragraph, then whatever else up to the next heading. */
const CLAIM = /^### <a id="([^"]+)"><\/a>.*\n\n((?:.+\n)+)((?:(?!^#{1,3} )[\s\S])*)/gm;

export function claimsIn(chapter: string, markdown: string): SpecClaim[] {
  return [...markdown.matchAll(CLAIM)].map(([, id, statement, rest]) => ({
    id,
    statement: statement
      .trim()
      .replaceAll("\n", " ")
      .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1"),
    link: `spec/${chapter}#${id}`,
    chapter,
    text: (statement + rest).trim(),
  }));
}

export function readClaims(): SpecClaim[] {
  const chapters = readdirSync(packagePath("spec")).filter((name) => name.endsWith(".md"));
  return chapters.sort().flatMap((name) => claimsIn(name, readFileSync(packagePath("spec", name), "utf8")));
}
