import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { lineFitter, OFF_BY_ONE, project, UNRULY } from "../../cli/testing/project.js";
import { launchChromium } from "../../testing/chromium.js";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open(target: string, words: string, options = {}) {
  const user = project({ "target.mjs": target });
  await user.mlspec(`verify target.mjs ${words} --report html=report.html --report junit=report.xml`);
  const page = await browser.newPage(options);
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(user.path("report.html")).href);
  return { ...user, page, requests, complaints };
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

describe("the HTML report in Chromium", () => {
  it("needs no other file, and leads from a cell of the grid to its failure", async () => {
    const { page, requests, complaints } = await open(lineFitter(OFF_BY_ONE), "--runs 10");
    expect([requests.length, complaints]).toEqual([1, []]);
    await page.locator(".grid td a").last().click();
    expect(await page.locator(":target").textContent()).toContain("numerics");
    const failure = page.locator("details:has(> summary[id])").first();
    await failure.locator("summary").click();
    expect(await failure.locator("svg").first().isVisible()).toBe(true);
  });

  it("draws the expected answer beside the actual one, on the same scales", async () => {
    const { page } = await open(lineFitter(OFF_BY_ONE), "--only linreg.closed-form/noiseless");
    const [expected, actual] = await page.locator("svg").all();
    const [left, right] = [await expected.boundingBox(), await actual.boundingBox()];
    expect([right.y, right.x >= left.x + left.width]).toEqual([left.y, true]);
    const heightOf = async (plot, mark) =>
      middleOf(await plot.locator(`[aria-label=dot] ${mark}`).first().boundingBox()).y;
    expect(await heightOf(actual, "circle")).toBeCloseTo(await heightOf(expected, "circle"));
    expect(await heightOf(actual, "path")).toBeLessThan((await heightOf(expected, "path")) - 20);
    expect([
      await expected.locator(".differs circle").count(),
      await actual.locator(".differs circle").count(),
    ]).toEqual([0, 1]);
  });

  it("marks only the row that is in the wrong cluster, however the clusters are numbered", async () => {
    const run = "() => ({ labels: [1, 0, 1, 1], centers: [[0, 2], [2, 0]] })";
    const target = `export default { operations: { "kmeans.fit": { accepts: ["centers"], run: ${run} } } };`;
    const { page } = await open(target, "--only kmeans.local-optimum/bad-start");
    const ring = middleOf(await page.locator(".differs circle").boundingBox());
    const rows = page.locator("svg").last().locator("[aria-label=dot]").first().locator("circle");
    const corners = await Promise.all((await rows.all()).map(async (row) => middleOf(await row.boundingBox())));
    expect(Math.hypot(ring.x - corners[3].x, ring.y - corners[3].y)).toBeLessThan(1);
    // The rectangle is 4 by 2, and both axes have one scale.
    expect((corners[3].x - corners[0].x) / (corners[0].y - corners[3].y)).toBeCloseTo(2, 1);
  });

  it.each([
    ["light", 1],
    ["dark", -1],
  ])("is legible on a narrow %s screen", async (colorScheme, sign) => {
    const { page } = await open(lineFitter(OFF_BY_ONE), "--runs 10", {
      colorScheme,
      viewport: { width: 360, height: 700 },
    });
    const [paper, ink, width] = await page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector("svg text")).fill,
      document.documentElement.scrollWidth,
    ]);
    const green = (color) => Number(color.match(/\d+/g)[1]);
    expect(sign * (green(paper) - green(ink))).toBeGreaterThan(180);
    expect(width).toBe(360);
  });

  it("shows a target's markup as text, and its JUnit is well-formed XML", async () => {
    const { page, read, requests, complaints } = await open(UNRULY, "--runs 10");
    expect(await page.locator("#stray, script").count()).toBe(0);
    expect(await page.locator("h1").textContent()).toContain("<script>document.title='ran'</script>");
    expect([await page.title(), requests.length, complaints]).toEqual([
      expect.stringMatching(/^mlspec: <\/pre>/),
      1,
      [],
    ]);
    const found = await page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, "text/xml");
      return ["parsererror", "failure"].map((name) => parsed.querySelector(name) !== null);
    }, read("report.xml"));
    expect(found).toEqual([false, true]);
  });
});
