import { existsSync, readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DECLINE, lineFitter, OFF_BY_ONE, project } from "./testing/project.js";

const GOLDEN = "linreg.loss/outlier";
const PROPERTY = "linreg.closed-form/noiseless";
const BOTH = `--only ${GOLDEN} ${PROPERTY}`;
const KNOWN = "--known known.json";
const UPDATE = `${KNOWN} --update-known`;

const TARGETS = {
  "right.mjs": lineFitter(),
  "wrong.mjs": lineFitter(OFF_BY_ONE),
  "crashes.mjs": lineFitter("process.exit(3)"),
  "declines.mjs": lineFitter(DECLINE),
};

function withKnown(known?: unknown) {
  const user = project(known === undefined ? TARGETS : { ...TARGETS, "known.json": JSON.stringify(known) });
  async function verify(words: string) {
    const finished = await user.mlspec(`verify ${words} --report json=report.json`);
    const { results } = user.json("report.json");
    return { ...finished, results, result: (wanted) => results.find(({ id }) => id === wanted) };
  }
  return { ...user, verify };
}

describe("--known", () => {
  it("passes a run whose failures are all known, and does not shrink them", async () => {
    const { verify } = withKnown({ [GOLDEN]: "bug 12", [PROPERTY]: "bug 13" });
    const [shrunk, known] = [await verify(`wrong.mjs ${BOTH}`), await verify(`wrong.mjs ${BOTH} ${KNOWN}`)];
    expect([shrunk.code, known.code]).toEqual([1, 0]);
    expect(known.result(GOLDEN)).toMatchObject({ status: "known", reason: "bug 12" });
    expect(known.result(PROPERTY).input.x.length).toBeGreaterThan(shrunk.result(PROPERTY).input.x.length);
  });

  it("fails on a failure that is not listed", async () => {
    const { code, result } = await withKnown({ [GOLDEN]: "" }).verify(`wrong.mjs ${BOTH} ${KNOWN}`);
    expect([code, result(GOLDEN).status, result(PROPERTY).status]).toEqual([1, "known", "fail"]);
  });

  it("fails on a known golden that passes, and only warns of a known property that does", async () => {
    const { verify } = withKnown({ [GOLDEN]: "bug 12", [PROPERTY]: "bug 13" });
    const golden = await verify(`right.mjs --only ${GOLDEN} ${KNOWN}`);
    expect([golden.code, golden.stdout]).toEqual([1, expect.stringContaining("but it now passes")]);
    const property = await verify(`right.mjs --only ${PROPERTY} ${KNOWN}`);
    expect([property.code, property.stdout]).toEqual([0, expect.stringContaining(`Warning: ${PROPERTY} is a known`)]);
  });

  it("does not take a crash for the wrong answer that it recorded", async () => {
    const { verify } = withKnown();
    await verify(`wrong.mjs ${BOTH} ${UPDATE}`);
    const { code, stdout, result } = await verify(`crashes.mjs ${BOTH} ${KNOWN}`);
    expect([code, result(GOLDEN).status, result(GOLDEN).failure]).toEqual([1, "fail", "crash"]);
    expect(stdout).toContain("known to fail as wrong, but this failure is of the kind crash");
  });

  const shift = (by) => `answer.predictions = answer.predictions.map((value) => value + ${by})`;
  it.each([
    ["a far larger error", shift(1e-6), shift(1000), "times the tolerance, but it is now"],
    ["NaN", shift(1e-6), shift(Number.NaN), "times the tolerance, but it is now"],
    ["another field", shift(1e-6), `${shift(1e-6)}; answer.weights = [slope + 1]`, "is not in weights"],
    ["far more inputs", `if (x.length % 8 === 0) ${shift(1)}`, shift(1), "% of its inputs, but now fails on"],
    [
      "a late input",
      shift(1e-6),
      `${shift(1e-6)}; globalThis.n = (globalThis.n ?? 0) + 1; if (n === 15) ${shift(1000)}`,
      "it is now",
    ],
  ])("does not let a known failure hide %s", async (_, before, after, said) => {
    const { verify, write } = withKnown();
    write("a.mjs", lineFitter(before));
    await verify(`a.mjs --only ${PROPERTY} ${UPDATE}`);
    for (const seed of [0, 1]) expect((await verify(`a.mjs --only ${PROPERTY} ${KNOWN} --seed ${seed}`)).code).toBe(0);
    write("a.mjs", lineFitter(after));
    const { code, stdout } = await verify(`a.mjs --only ${PROPERTY} ${KNOWN}`);
    expect([code, stdout]).toEqual([1, expect.stringContaining(said)]);
  });

  it.each(["right.mjs", "wrong.mjs"])("fails a check that %s answered and is now skipped", async (before) => {
    const { verify } = withKnown();
    await verify(`${before} ${UPDATE}`);
    expect((await verify(`${before} ${KNOWN}`)).code).toBe(0);
    const { code, result } = await verify(`declines.mjs ${KNOWN}`);
    expect([code, result(GOLDEN).surprise]).toEqual([1, "skipped"]);
    expect(result("linreg.intercept/given").status).toBe("skip");
  });

  it("with a plain map, fails only the listed checks that are skipped", async () => {
    const { result } = await withKnown({ [GOLDEN]: "bug 12" }).verify(`declines.mjs ${BOTH} ${KNOWN}`);
    expect([result(GOLDEN).status, result(PROPERTY).status]).toEqual(["fail", "skip"]);
  });

  it("does not call a skip new when the update was filtered", async () => {
    const { verify } = withKnown();
    await verify(`right.mjs --tier edge ${UPDATE}`);
    expect((await verify(`right.mjs ${KNOWN}`)).code).toBe(0);
  });

  it("fails when an operation is dropped, until that is recorded", async () => {
    const { verify, json } = withKnown({ format: 1, failures: {}, maySkip: { "kmeans.fit": [] } });
    const { code, stdout } = await verify(`right.mjs ${KNOWN}`);
    expect([code, stdout]).toEqual([1, expect.stringContaining("no longer declares kmeans.fit")]);
    expect((await verify(`right.mjs ${BOTH} ${KNOWN}`)).code).toBe(0);
    expect((await verify(`right.mjs ${UPDATE}`)).code).toBe(0);
    expect(Object.keys(json("known.json").maySkip)).toEqual(["leastSquares.fit"]);
  });

  it("warns of a mistyped id, and keeps it", async () => {
    const { verify, json } = withKnown({ "linreg.loss/outleir": "bug 12" });
    expect((await verify(`right.mjs ${BOTH} ${UPDATE}`)).stdout).toContain(`Did you mean ${GOLDEN}?`);
    expect(json("known.json").failures).toEqual({ "linreg.loss/outleir": { reason: "bug 12" } });
  });

  it.each([
    ["--known absent.json", "Add --update-known to create it"],
    ["--update-known", "needs --known FILE"],
    ["--known absent/known.json --update-known", "there is no folder absent"],
    [`${KNOWN} --report json=./known.json`, "has another use for it"],
    ["--known .", "cannot read ."],
  ])("refuses %s", async (words, cause) => {
    const { code, stderr } = await withKnown({}).mlspec(`verify wrong.mjs ${words}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe("--update-known", () => {
  const reason = 'größer "als" \\ 0\nsee <bug 12>';
  const fields = { predictions: expect.any(Number) };

  it.each([
    ["the adapter's name is forgotten", BOTH, "holds the known failures of"],
    ["another target is named", `other.mjs ${BOTH}`, 'this target is "other"'],
  ])("is refused when %s", async (_, words, cause) => {
    const { mlspec, read, write } = withKnown();
    write("other.mjs", lineFitter("", 'name: "other"'));
    await mlspec(`verify wrong.mjs ${BOTH} ${UPDATE}`);
    const before = read("known.json");
    const { code, stderr } = await mlspec(`verify ${words} ${UPDATE}`);
    expect([code, stderr, read("known.json")]).toEqual([2, expect.stringContaining(cause), before]);
  });

  it("does not let the reference empty a file that names no target", async () => {
    const { mlspec, json } = withKnown({ [GOLDEN]: reason });
    expect((await mlspec(`verify ${BOTH} ${UPDATE}`)).code).toBe(2);
    expect(json("known.json")).toEqual({ [GOLDEN]: reason });
  });

  it.each([
    ["", "--runs 1"],
    ["", "--seed 5"],
    ["--seed 5", ""],
  ])("keeps what a run with %j found through a run with %j, which might miss it", async (finding, missing) => {
    const { verify, json } = withKnown({ [PROPERTY]: reason });
    const update = (target, words) => verify(`${target} --only ${PROPERTY} ${UPDATE} ${words}`.trim());
    await update("wrong.mjs", finding);
    const before = json("known.json").failures;
    await update("right.mjs", missing);
    expect(json("known.json").failures).toEqual(before);
    expect((await update("right.mjs", finding)).stderr).toContain(`Removed ${PROPERTY}: größer`);
    expect(json("known.json").failures).toEqual({});
  });

  it("keeps reasons and whatever is outside the filter, and removes what passes", async () => {
    const { verify, json } = withKnown({ [GOLDEN]: reason, "linreg.model/far-queries": "elsewhere" });
    expect((await verify(`wrong.mjs ${BOTH} ${UPDATE}`)).code).toBe(0);
    expect(json("known.json")).toMatchObject({ format: 2, target: "line" });
    expect(json("known.json").failures).toEqual({
      [GOLDEN]: { failsAs: ["wrong"], fields, reason },
      [PROPERTY]: {
        failsAs: ["wrong"],
        fields,
        share: expect.any(Number),
        seed: 0,
        runs: 100,
        reason: "not yet explained",
      },
      "linreg.model/far-queries": { reason: "elsewhere" },
    });
    expect((await verify(`right.mjs ${BOTH} ${UPDATE}`)).code).toBe(0);
    expect(Object.keys(json("known.json").failures)).toEqual(["linreg.model/far-queries"]);
  });

  it("keeps the reason of a failure that is now skipped", async () => {
    const { verify, json } = withKnown({ [GOLDEN]: reason });
    expect((await verify(`declines.mjs ${BOTH} ${UPDATE}`)).result(GOLDEN).status).toBe("skip");
    expect(json("known.json").failures[GOLDEN].reason).toBe(reason);
  });

  it("records every way in which a check fails", async () => {
    const { verify, write, json } = withKnown();
    write("mixed.mjs", lineFitter(`if (x.length % 2) throw new Error("odd"); ${OFF_BY_ONE}`));
    await verify(`mixed.mjs --only ${PROPERTY} ${UPDATE}`);
    expect(json("known.json").failures[PROPERTY].failsAs).toEqual(["wrong", "error"]);
    expect((await verify(`mixed.mjs --only ${PROPERTY} ${KNOWN}`)).code).toBe(0);
  });

  it("writes the same file shard by shard as in one run, and no other file", async () => {
    const [whole, parts] = [withKnown(), withKnown()];
    await whole.verify(`wrong.mjs ${UPDATE}`);
    for (const shard of ["2/2", "1/2"]) await parts.verify(`wrong.mjs --shard ${shard} ${UPDATE}`);
    expect(parts.read("known.json")).toBe(whole.read("known.json"));
    expect(readdirSync(parts.folder).filter((name) => name.startsWith("known"))).toEqual(["known.json"]);
  });

  it("reads a BOM and CRLF as if they were not there", async () => {
    const { verify, read, write } = withKnown({ [GOLDEN]: reason });
    await verify(`wrong.mjs ${BOTH} ${UPDATE}`);
    const plain = read("known.json");
    write("known.json", `\ufeff${plain.replaceAll("\n", "\r\n")}`);
    expect((await verify(`wrong.mjs ${BOTH} ${KNOWN}`)).code).toBe(0);
    await verify(`wrong.mjs ${BOTH} ${UPDATE}`);
    expect(read("known.json")).toBe(plain);
  });

  it.each([
    ['{"format": 3, "checks": []}', "has format 3"],
    ['{"a/b": "cut sho', "is not JSON"],
    ["", "is not JSON"],
    ['["a/b"]', "expected a map from check id to reason"],
    ['{"name": "my-package"}', "name: is not a check id"],
    ['{"format": 1, "failures": {"a/b": {"reason": "", "owner": "me"}}}', "owner"],
    ['{"format": 1, "failures": {"a/b": {"reason": "", "failsAs": ["slow"]}}}', "failsAs"],
  ])("refuses %j and leaves it as it is", async (text, cause) => {
    const { mlspec, read, write } = withKnown();
    write("known.json", text);
    const { code, stderr } = await mlspec(`verify wrong.mjs ${UPDATE}`);
    expect([code, stderr, read("known.json")]).toEqual([2, expect.stringContaining(cause), text]);
  });

  it("leaves the file as it is when the run is interrupted", async () => {
    const { start, path, read, write, json } = withKnown({ [GOLDEN]: reason });
    const stall = 'if (x.length > 20) { writeFileSync("stalled", ""); for (;;); }';
    write("stalls.mjs", `import { writeFileSync } from "node:fs";${lineFitter(stall)}`);
    const before = read("known.json");
    const { child, finished } = start(`verify stalls.mjs ${UPDATE} --timeout 100 --report json=report.json`);
    await expect.poll(() => existsSync(path("stalled")), { timeout: 100_000 }).toBe(true);
    child.kill("SIGINT");
    const { code, stdout } = await finished;
    expect([code, read("known.json"), json("report.json").partial]).toEqual([130, before, true]);
    expect(stdout).toContain("known.json was not updated");
  });
});
