import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { filesUnder } from "./generation/coverage.js";

/** A page's link targets, and its anchors as a code host makes them. */
function readPage(name) {
  const tokens = new MarkdownIt({ html: true }).parse(readFileSync(packagePath(name), "utf8"), {});
  const inline = tokens.flatMap((token) => [token, ...(token.children ?? [])]);
  const attributes = (pattern) =>
    inline
      .filter(({ type }) => type.startsWith("html"))
      .flatMap(({ content }) => [...content.matchAll(pattern)].map(([, value]) => value));
  const slugger = new GithubSlugger();
  const headings = tokens.filter((_, i) => tokens[i - 1]?.type === "heading_open");
  const slugs = headings.map(({ children }) =>
    slugger.slug(
      children
        .filter(({ type }) => type !== "html_inline")
        .map(({ content }) => content)
        .join(""),
    ),
  );
  const links = [
    ...inline.flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []),
    ...attributes(/(?:href|src|srcset)="([^"]+)"/g),
  ];
  return { links: links.filter((link) => !/^[a-z]+:/.test(link)), anchors: [...slugs, ...attributes(/id="([^"]+)"/g)] };
}

const pages = new Map(
  ["README.md", "CHANGELOG.md", ...filesUnder("spec", ".md")].map((name) => [name, readPage(name)]),
);

function destinationOf(name, link) {
  const [path, anchor] = decodeURI(link).split("#");
  return { file: path ? posix.join(posix.dirname(name), path) : name, anchor };
}

it.each([...pages.keys()])("%s has no broken link", (name) => {
  const broken = pages.get(name).links.filter((link) => {
    const { file, anchor } = destinationOf(name, link);
    return !existsSync(packagePath(file)) || (anchor !== undefined && !pages.get(file)?.anchors.includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("leaves no page or figure that nothing links to", () => {
  const linked = new Set(
    [...pages].flatMap(([name, { links }]) => links.map((link) => destinationOf(name, link).file)),
  );
  expect([...filesUnder("spec", ".md"), ...filesUnder("spec", ".svg")].filter((file) => !linked.has(file))).toEqual([]);
});
