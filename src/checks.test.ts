import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arbitraryOf, featureCount, ordinaryRows, seededDraw } from "../properties/generators/index.js";
import { checksFor } from "./checks.js";
import { packagePath } from "./package-files.js";
import { suite } from "./suite.js";
import { reference } from "./targets.js";
import { temporaryProjects } from "./testing/project.js";

const project = temporaryProjects();
const OP = "knn.regress";
const right = reference.operations[OP].run;
const targetOf = (run) => ({ name: "mine", version: "1", operations: { [OP]: { run } } });
const wrong = (input) => ({ predictions: right(input).predictions.map((value) => value + 1) });

const all = await suite.specs.get(OP).checks();
const [golden, property] = ["golden", "property"].map(
  (kind) => all.find((check) => check.kind === kind && check.tier === "core" && check.needs.length === 0).id,
);

async function resultOf(run, id, known) {
  const { checks } = await checksFor(targetOf(run), { only: [id], runs: 10, known });
  return checks[0].run();
}

describe("checksFor", () => {
  it("lists every check of the declared operations, and filters by tier", async () => {
    const idsOf = async (options) => (await checksFor(targetOf(right), options)).checks.map(({ id }) => id);
    expect(await idsOf()).toEqual(all.map(({ id }) => id));
    expect(await idsOf({ tiers: ["edge"] })).toEqual(all.filter(({ tier }) => tier === "edge").map(({ id }) => id));
  });

  it("gives a shrunk failure with its claim", async () => {
    const { status, input, text } = await resultOf(wrong, property);
    expect([status, input.x.length]).toEqual(["fail", 1]);
    expect(text).toMatch(/spec\/knn.md#.*expected predictions/s);
  });

  it.each([
    ["a failing golden", wrong, golden, "known", "mine"],
    ["a passing golden", right, golden, "fail", "it now passes"],
    ["a passing property", right, property, "pass", "Warning:"],
    ["an error in place of a wrong answer", () => right({}), golden, "fail", "of the kind error"],
  ])("holds %s to the known failures", async (_, run, id, status, text) => {
    const known = { [id]: { reason: "mine", failsAs: ["wrong"] } };
    expect(await resultOf(run, id, known)).toMatchObject({ status, text: expect.stringContaining(text) });
  });

  it("reads a file, warns of a stray entry, and fails an operation that was dropped", async () => {
    const file = { format: 1, failures: { "no.such/check": "why" }, maySkip: { "polynomial.fit": [] } };
    const known = join(project({ "known.json": JSON.stringify(file) }).folder, "known.json");
    const { checks, warnings } = await checksFor(targetOf(right), { known });
    expect(warnings).toEqual([expect.stringContaining("no.such/check")]);
    expect(await checks.at(-1).run()).toMatchObject({ op: "polynomial.fit", status: "fail" });
  });

  it.each([
    [targetOf(right), { only: ["knn.regres/"] }, "Did you mean knn.regress"],
    [targetOf(right), { tier: ["core"] }, '"tier"'],
    [targetOf(right), { runs: 0 }, "runs"],
    [{ name: "none", version: "1", operations: {} }, {}, "nothing would be tested"],
    [undefined, {}, "a target is an object"],
  ])("refuses what would test less than was meant: %#", async (target, options, cause) => {
    await expect(checksFor(target, options)).rejects.toThrow(cause);
  });
});

it("conformance registers named vitest tests, and fails a suite in which nothing was judged", () => {
  const only = JSON.stringify([golden, property]);
  const mine = project({
    "mine.test.mjs": `
      import { reference, Unsupported } from "mlspec";
      import { conformance } from "mlspec/vitest";
      const named = (name, run) => ({ name, version: "1", operations: { "${OP}": { run } } });
      conformance(named("right", reference.operations["${OP}"].run), { only: ${only} });
      conformance(named("wrong", () => ({ predictions: [] })), { only: ${only}, known: { "${golden}": "mine" } });
      conformance(named("idle", () => { throw new Unsupported("later"); }), { only: ["${golden}"] });`,
  });
  mkdirSync(join(mine.folder, "node_modules"));
  symlinkSync(packagePath(), join(mine.folder, "node_modules/mlspec"));
  const vitest = packagePath("node_modules/vitest/vitest.mjs");
  const { status, text } = mine.run(process.execPath, vitest, "run", "--reporter=verbose");
  expect(status).toBe(1);
  for (const line of [
    `✓ mine.test.mjs > right > ${OP} > ${golden}`,
    `× mine.test.mjs > wrong > ${OP} > ${property}`,
    "[known failure: mine]",
    "mlspec: NOTHING CHECKED",
    "1 failed | 2 passed | 2 skipped",
  ]) {
    expect(text).toContain(line);
  }
});

describe("the generators", () => {
  it("repeat for a seed, and differ between seeds", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => ordinaryRows(seededDraw(seed), 5, 3));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("keep to a declaration as a fast-check arbitrary", async () => {
    const counts = await fc.sample(arbitraryOf(featureCount, { limits: { features: 2 } }), { seed: 1, numRuns: 100 });
    expect(new Set(counts)).toEqual(new Set([1, 2]));
  });
});
