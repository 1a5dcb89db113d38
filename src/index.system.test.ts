/** The package's root in a real browser, unbundled, so that no tree shaking can hide an import. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { meets } from "./core/comparison.js";
import { packagePath } from "./package-files.js";
import { goldenFileOf, suite } from "./suite.js";
import { launchChromium } from "./testing/chromium.js";

const ORIGIN = "http://localhost";

function importMap() {
  const manifestOf = (...folder) => JSON.parse(readFileSync(packagePath(...folder, "package.json"), "utf8"));
  const own = Object.entries(manifestOf().exports).map(([name, file]) => [`mlspec${name.slice(1)}`, packagePath(file)]);
  const subpaths = Object.keys(manifestOf("node_modules/pure-rand").exports).map((name) => `pure-rand${name.slice(1)}`);
  const others = ["zod", "decimal.js", "fast-check", ...subpaths].map((name) => [
    name,
    fileURLToPath(import.meta.resolve(name)),
  ]);
  return { imports: Object.fromEntries([...own, ...others].map(([name, file]) => [name, encodeURI(file)])) };
}

const PAGE = `<script type="importmap">${JSON.stringify(importMap())}</script>`;
const browser = await launchChromium();
afterAll(() => browser.close());

/** Evaluates `body` as an async function in a fresh page. The test answers each request itself, from disk. */
async function inBrowser(body) {
  const page = await browser.newPage();
  const loaded = [];
  await page.route(`${ORIGIN}/**`, (route) => {
    const path = decodeURI(new URL(route.request().url()).pathname);
    if (path === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
    loaded.push(path);
    return route.fulfill({ contentType: "text/javascript; charset=utf-8", path });
  });
  await page.goto(ORIGIN);
  return { value: await page.evaluate(`(async () => { ${body} })()`), loaded };
}

it("runs the reference on a golden of every operation, and loads neither fast-check nor a Node built-in", async () => {
  const goldens = [...suite.specs.keys()].map((op) => ({ op, ...goldenFileOf(op).goldens[0] }));
  const { value, loaded } = await inBrowser(`
    const { reference } = await import("mlspec");
    return ${JSON.stringify(goldens)}.map(({ op, input }) => reference.operations[op].run(input));`);
  expect(goldens.map((golden, i) => meets(golden.expect, value[i]).status)).toEqual(goldens.map(() => "pass"));
  expect(loaded).toContain(packagePath("dist/src/reference/clustering/kmeans.js"));
  expect(loaded.filter((path) => /\/node_modules\/fast-check\/|\/dist\/properties\//.test(path))).toEqual([]);
});

it("would see fast-check: the generators run, and load it", async () => {
  const { value, loaded } = await inBrowser(`
    const { ordinaryRows, seededDraw } = await import("mlspec/generators");
    return ordinaryRows(seededDraw(1), 3, 2);`);
  expect(value).toHaveLength(3);
  expect(loaded.join()).toContain("/node_modules/fast-check/");
});

it("would see a Node built-in: a module that imports one does not load", async () => {
  const path = encodeURI(packagePath("dist/src/package-files.js"));
  await expect(inBrowser(`await import(${JSON.stringify(path)})`)).rejects.toThrow("Failed to fetch");
});
