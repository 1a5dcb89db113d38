import { existsSync } from "node:fs";
import { DOMParser, parseHTML } from "linkedom";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { lineFitter, MARKED_UP, OFF_BY_ONE, project, UNRULY } from "./testing/project.js";

const GOLDEN = "linreg.loss/outlier";
const ALL = ["json", "junit", "markdown", "html"].map((format) => `--report ${format}=report.${format}`).join(" ");

async function reportsOn(target: string, known: object = {}, words = "--runs 10") {
  const user = project({ "target.mjs": target, "known.json": JSON.stringify(known) });
  const finished = await user.mlspec(`verify target.mjs --known known.json ${words} ${ALL}`);
  const rendered = new MarkdownIt({ html: true }).render(user.read("report.markdown"));
  return {
    ...{ ...user, ...finished, results: user.json("report.json").results },
    junit: new DOMParser().parseFromString(user.read("report.junit"), "text/xml"),
    markdown: parseHTML(`<html><body>${rendered}</body></html>`).document,
    html: parseHTML(user.read("report.html")).document,
  };
}

const texts = (document, selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.trim());

describe("reports", () => {
  it("agree with one another", async () => {
    const { results, junit, markdown, html } = await reportsOn(lineFitter(OFF_BY_ONE), { [GOLDEN]: "bug 12" });
    const count = (...statuses) => results.filter(({ status }) => statuses.includes(status)).length;
    const totals = ["tests", "failures", "skipped", "errors"].map((name) => junit.documentElement.getAttribute(name));
    expect(totals.map(Number)).toEqual([results.length, count("fail"), count("skip", "known"), 0]);
    expect(junit.querySelectorAll("testcase > failure")).toHaveLength(count("fail"));
    expect(junit.querySelector(`[name="${GOLDEN}"] > skipped`).getAttribute("message")).toBe("known failure: bug 12");

    const judged = (tier) => results.filter((result) => result.tier === tier && result.status !== "skip").length;
    const cells = ["core", "edge", "numerics"].map((tier) => `0/${judged(tier)}`);
    expect(texts(html, ".grid td").slice(0, 3)).toEqual(cells);
    expect(texts(markdown, "td").slice(0, 4)).toEqual(["leastSquares.fit", ...cells.map((cell) => `❌ ${cell}`)]);
    expect(texts(markdown, "details pre")).toEqual([`${GOLDEN}: bug 12`]);
    // Every failure here has one feature.
    expect(html.querySelectorAll("svg")).toHaveLength(2 * count("fail"));
  });

  it("keep a target's and a user's text as text", async () => {
    const { stdout, read, junit, markdown, html } = await reportsOn(UNRULY, { [GOLDEN]: MARKED_UP });
    for (const document of [junit, markdown, html]) expect(texts(document, "#stray, script")).toEqual([]);
    expect(texts(markdown, "h1, a, strong")).toEqual([]);
    for (const text of [texts(junit, "failure"), texts(markdown, "pre"), texts(html, "pre")]) {
      expect(text.join()).toContain('<h1 id="stray">x</h1>');
    }
    for (const text of [stdout, ...["junit", "markdown", "html"].map((format) => read(`report.${format}`))]) {
      expect(text).not.toMatch(/(?!\n)[\p{Cc}\uffff]/u);
    }
  });

  it.each(["Number.NaN", "Number.MAX_VALUE", "5e-324"])("plot an answer of %s", async (value) => {
    const { code, html } = await reportsOn(lineFitter(`answer.predictions.fill(${value})`), {}, `--only ${GOLDEN}`);
    expect([code, html.querySelectorAll("svg").length]).toEqual([1, 2]);
    expect([...html.querySelectorAll("svg")].map((svg) => svg.outerHTML).join()).not.toMatch(/NaN|Infinity/);
  });

  it("show a JUnit viewer that nothing was checked", async () => {
    const { code, junit } = await reportsOn(lineFitter(), {}, "--only linreg.intercept/given");
    expect([code, junit.querySelector("error").getAttribute("message")]).toEqual([
      2,
      expect.stringMatching(/^NOTHING/),
    ]);
  });

  it.each([
    ["htlm=report.html", "Did you mean html?"],
    ["report.html", "FORMAT=FILE"],
    ["html=absent/report.html", "there is no folder absent"],
    ["html=reports/", "it names no file"],
    ["html=.", "not a regular file"],
    ["html=target.mjs", "it holds something else"],
    ["html=same --report json=same", "has another use for it"],
  ])("refuse --report %s before the target starts", async (words, cause) => {
    const { mlspec, path } = project({ "target.mjs": '(await import("node:fs")).writeFileSync("started", "");' });
    const { code, stderr } = await mlspec(`verify target.mjs --report ${words}`);
    expect([code, stderr, existsSync(path("started"))]).toEqual([2, expect.stringContaining(cause), false]);
  });
});
