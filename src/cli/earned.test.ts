/** A run is green only where answers were judged, and only for this run. */
import { describe, expect, it } from "vitest";
import { DECLINE, lineFitter, nearestMean, project } from "./testing/project.js";

const KNOWN = "--known known.json";
const UPDATE = `${KNOWN} --update-known`;

describe("an operation that is answered in part", () => {
  it.each([
    ["declines every input above 3 rows", `if (x.length > 3) ${DECLINE}`],
    ["answers one request", `if (globalThis.hasAnswered) ${DECLINE}; globalThis.hasAnswered = true`],
  ])("is incomplete when it %s, until the known file accepts that", async (_, change) => {
    const { mlspec, read } = project({ "a.mjs": nearestMean(change) });
    const { code, stdout } = await mlspec("verify a.mjs --report junit=junit.xml");
    expect([code, stdout]).toEqual([2, expect.stringMatching(/INCOMPLETE.*knn.regress declined too many requests/)]);
    expect(read("junit.xml")).toContain("<error ");
    await mlspec(`verify a.mjs ${UPDATE}`);
    expect((await mlspec(`verify a.mjs ${KNOWN}`)).code).toBe(0);
  });

  it("is not accepted by a known file whose update never saw those checks", async () => {
    const { mlspec } = project({ "a.mjs": nearestMean(`if (x.length > 3) ${DECLINE}`), "right.mjs": nearestMean() });
    await mlspec(`verify right.mjs --only knn.regress/thirds ${UPDATE} --tier edge`);
    await mlspec(`verify right.mjs --tier edge ${UPDATE}`);
    expect((await mlspec(`verify a.mjs --tier core ${KNOWN}`)).code).toBe(2);
  });

  it("is not one that is wholly declined, or that only keeps to its declarations", async () => {
    const starter = `import line from "./line.mjs"; line.operations["knn.regress"] = { run() { ${DECLINE} } }; export default line;`;
    const { code, stdout } = await project({ "line.mjs": lineFitter(), "a.mjs": starter }).mlspec("verify a.mjs");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^PASS.*unsupported/m)]);
  });
});

it.each([
  ["crashes", "process.exit(3)"],
  ["throws", 'throw new Error("no")'],
  ["gives no field", "answer = {}"],
])("a target that %s on every request cannot be recorded as green", async (_, change) => {
  const { mlspec, json, read, write } = project({ "a.mjs": nearestMean(change), "known.json": "{}" });
  const { code, stdout } = await mlspec(`verify a.mjs --runs 2 ${UPDATE} --report json=report.json`);
  expect([code, stdout, read("known.json")]).toEqual([2, expect.stringContaining("was not updated"), "{}"]);
  const failed = json("report.json").results.filter(({ failure }) => failure);
  write("known.json", JSON.stringify(Object.fromEntries(failed.map(({ id }) => [id, "by hand"]))));
  expect((await mlspec(`verify a.mjs --runs 2 ${KNOWN}`)).code).toBe(2);
});

describe("the last run's report", () => {
  const RUN = "--only knn.regress/thirds --shard 1/1 --report json=shard.json --report markdown=report.md";

  it.each([
    ["a target that never starts", "broken.mjs", "SyntaxError"],
    ["a target that is missing", "absent.mjs", "no such file"],
    ["a known file that is missing", "a.mjs --known absent.json", "no such file"],
  ])("does not stand for %s", async (_, words, cause) => {
    const { mlspec, json, read } = project({ "a.mjs": nearestMean(), "broken.mjs": "export default {" });
    expect((await mlspec(`verify a.mjs ${RUN}`)).code).toBe(0);
    expect((await mlspec(`verify ${words} ${RUN}`)).code).toBe(2);
    expect(json("shard.json")).toMatchObject({ partial: true, stopped: expect.stringContaining(cause) });
    expect(read("report.md")).not.toContain("PASS");
    expect((await mlspec("merge shard.json")).code).toBe(2);
  });

  it("does not stand for a run that is killed outright", async () => {
    const { mlspec, json } = project({
      "a.mjs": nearestMean(),
      "b.mjs": nearestMean('process.kill(process.ppid, "SIGKILL")'),
    });
    await mlspec(`verify a.mjs ${RUN}`);
    expect((await mlspec(`verify b.mjs ${RUN}`)).code).toBe(null);
    expect(json("shard.json").partial).toBe(true);
  });
});

it("an operation's whole name selects that operation alone, although a claim has the name too", async () => {
  const { mlspec, json } = project();
  await mlspec("verify --only logistic.fit --runs 1 --report json=report.json");
  expect(new Set(json("report.json").results.map(({ op }) => op))).toEqual(new Set(["logistic.fit"]));
});

describe("a failure is confirmed", () => {
  async function confirmations(change) {
    const { mlspec, json } = project({ "a.mjs": nearestMean(change) });
    const { stdout } = await mlspec("verify a.mjs --only knn.regress/ --tier core --report json=report.json");
    const failures = json("report.json").results.filter(({ status }) => status === "fail");
    expect(failures.length).toBeGreaterThan(2);
    return { stdout, confirmed: new Set(failures.map(({ confirmed }) => confirmed)) };
  }

  it("where it is the first request of a process", async () => {
    const { stdout, confirmed } = await confirmations("answer.predictions[0] += 1");
    expect([confirmed, stdout.includes("did not repeat")]).toEqual([new Set([true]), false]);
  });

  it("nowhere else, and the terminal says so", async () => {
    const { stdout, confirmed } = await confirmations(
      "if (globalThis.isUsed) answer.predictions[0] += 1; globalThis.isUsed = true",
    );
    expect([confirmed, stdout.includes("did not repeat")]).toEqual([new Set([false]), true]);
  });
});
