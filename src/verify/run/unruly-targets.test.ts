/** Targets that misbehave, as real processes, through the module host and through the protocol. */
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { project } from "../../cli/testing/project.js";
import { packagePath } from "../../package-files.js";
import { suite } from "../../suite.js";
import { reference } from "../../targets.js";
import { localSession } from "../transport/local-session.js";
import { verify } from "./run.js";

const BAD = "kmeans.fit";
const GOOD = "polynomial.fit";
const prelude = `
  import { spawn } from "node:child_process";
  import { appendFileSync, writeSync } from "node:fs";
  import { fitPolynomial, predictPolynomial } from ${JSON.stringify(packagePath("dist/src/reference/linear/least-squares.js"))};
  import { kMeans } from ${JSON.stringify(packagePath("dist/src/reference/clustering/kmeans.js"))};
  const good = ({ x, y, degree, queries }) => ({ predictions: predictPolynomial(fitPolynomial(x, y, degree), queries) });
  const right = ({ x, k }) => kMeans(x, k);`;

/** `body` runs for the first operation, with `input` in scope. The second is always right. */
const asModule = (body, before = "") => `${prelude}
  ${before};
  export default { name: "unruly", version: "1", operations: { "${BAD}": { async run(input) { ${body} } }, "${GOOD}": { run: good } } };`;

/** As `asModule`, but `body` also has `id` and `send`, and writes its own reply. */
const asProgram = (body, before = "") => `${prelude}
  import { createInterface } from "node:readline";
  let send = (message) => process.stdout.write(JSON.stringify(message) + "\\n");
  ${before};
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, op, input } = JSON.parse(line);
    if (op === "describe") send({ id, output: { protocol: 1, name: "unruly", version: "1", operations: { "${BAD}": {}, "${GOOD}": {} } } });
    else if (op === "${GOOD}") send({ id, output: good(input) });
    else await (async () => { ${body} })();
  }`;

const WAYS = {
  module: { source: asModule, words: "target.mjs", reply: (output) => `return ${output}` },
  protocol: { source: asProgram, words: "-- node target.mjs", reply: (output) => `send({ id, output: ${output} })` },
};
const ONE_GOLDEN = `--only cluster.flat/one-row ${GOOD} --timeout 120`;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

async function run(way, body, before = "", options = "--timeout 30") {
  const folder = project({ "target.mjs": WAYS[way].source(body, before) });
  const finished = await folder.start(`verify --runs 3 --report json=r.json ${options} ${WAYS[way].words}`, SMALL_HEAP)
    .finished;
  const results = existsSync(folder.path("r.json")) ? folder.json("r.json").results : [];
  const of = (op) => results.filter((result) => result.op === op);
  return {
    ...finished,
    folder,
    bad: of(BAD),
    good: of(GOOD),
    failures: results.filter(({ status }) => status === "fail"),
  };
}

function expectOnlyTheFirstFails({ code, stderr, good, failures }, failure, message) {
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(new Set(good.map(({ status }) => status))).toEqual(new Set(["pass"]));
  expect(new Set(failures.map((result) => result.failure))).toEqual(new Set([failure]));
  expect(failures[0].message).toMatch(message);
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has waited for still answers.
    return process.platform !== "linux" || !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Starts a grandchild that would run for ever, and records both process ids. */
const breeds = (detached) => `
  const grandchild = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit", detached: ${detached} });
  appendFileSync("pids", process.pid + " " + grandchild.pid + " ")`;

async function expectAllGone(folder) {
  const pids = folder.read("pids").trim().split(" ").map(Number);
  expect(pids.length).toBeGreaterThan(1);
  await expect.poll(() => pids.filter(isAlive), { timeout: 10_000 }).toEqual([]);
}

describe.each(["module", "protocol"])("a %s target", (way) => {
  const { reply, source, words } = WAYS[way];

  it("that exits before it starts is exit 2, with its log", async () => {
    const { code, stderr } = await run(way, "", 'console.error("no licence file"); process.exit(3)');
    expect(code).toBe(2);
    expect(stderr).toMatch(/never started.*exited with code 3[\s\S]*no licence file/);
  });

  it("that crashes fails with its log, and is given up", async () => {
    const outcome = await run(way, 'console.error("about to go"); process.exit(7)');
    expectOnlyTheFirstFails(outcome, "crash", /exited with code 7/);
    expect(outcome.failures[0].log).toContain("about to go");
    expect(outcome.bad.at(-1).reason).toMatch(/given up.*crashing/);
  });

  it("that loops for ever fails as a hang, and is given up after three", async () => {
    const outcome = await run(way, 'writeSync(2, "spinning\\n"); for (;;);', breeds(false), "--timeout 2");
    expectOnlyTheFirstFails(outcome, "hang", /no reply in 2 s/);
    expect(outcome.failures.map(({ log }) => log)).toEqual(["spinning", "spinning", "spinning"]);
    await expectAllGone(outcome.folder);
  });

  it("that runs out of memory fails as a crash", async () => {
    const body = "const kept = []; for (;;) kept.push(new Array(4_000_000).fill(0.5))";
    const outcome = await run(way, body, "", ONE_GOLDEN);
    expectOnlyTheFirstFails(outcome, "crash", /SIGABRT|code 134/);
    expect(outcome.failures[0].log).toMatch(/heap/i);
  });

  it("that prints megabytes, some of it like replies, still passes", async () => {
    const noise =
      'console.log("x".repeat(200_000)); console.log(\'{"id":1,"loss":0.5}\'); console.error("y".repeat(200_000));';
    const { code, bad } = await run(way, noise + reply("right(input)"));
    expect([code, bad.some(({ status }) => status === "pass")]).toEqual([0, true]);
  });

  it.each([
    [
      "NaN",
      "{ ...right(input), centers: right(input).centers.map((center) => center.map(() => NaN)) }",
      "wrong",
      /NaN/,
    ],
    ["a wrong shape", "{ labels: [[0]], centers: 3 }", "shape", /labels\[0\]/],
    [
      "millions of empty objects",
      "{ labels: new Array(9_000_000).fill({}) }",
      "protocol",
      /more values than the limit/,
    ],
    ["nothing", "null", "shape", /output/],
    ["nesting without end", 'JSON.parse("[".repeat(500) + "]".repeat(500))', "protocol", /nested past the limit of 64/],
  ])("that answers with %s fails", async (_, output, failure, message) => {
    expectOnlyTheFirstFails(await run(way, reply(output), "", ONE_GOLDEN), failure, message);
  });

  it("that answers with millions of wrong values is refused within a small heap", async () => {
    const outcome = await run(way, reply('{ labels: new Array(3_000_000).fill("") }'), "", ONE_GOLDEN);
    expectOnlyTheFirstFails(outcome, "shape", /labels\[0\]/);
  });

  it("that ignores the end of its input is ended, with a grandchild that left its group", async () => {
    const before = `setInterval(() => {}, 1000); process.on("SIGTERM", () => {}); ${breeds(process.platform === "linux")}`;
    const { code, folder } = await run(way, reply("right(input)"), before);
    expect(code).toBe(0);
    await expectAllGone(folder);
  });

  it.each(["SIGINT", "SIGTERM", "SIGKILL"])("is ended when mlspec gets %s", async (signal) => {
    const folder = project({ "target.mjs": source('appendFileSync("busy", ""); for (;;);', breeds(false)) });
    const { child, finished } = folder.start(`verify --timeout 100 --report json=r.json ${words}`);
    while (!existsSync(folder.path("busy"))) await sleep(20);
    child.kill(signal);
    const { code } = await finished;
    await expectAllGone(folder);
    if (signal === "SIGKILL") return;
    expect(code).toBe(signal === "SIGINT" ? 130 : 143);
    const { partial, results } = folder.json("r.json");
    expect([partial, results.filter(({ status }) => status !== "skip")]).toEqual([true, []]);
  });
});

describe("a protocol target", () => {
  it("that cannot be found is exit 2", async () => {
    const { code, stderr } = await project().mlspec("verify -- ./no-such-program");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/never started.*no-such-program.*not found/)]);
  });

  it("may use CRLF, split a reply across writes, and log on standard output", async () => {
    const before = `send = (message) => {
      const text = "a log line\\r\\n" + JSON.stringify({ ...message, note: "é猫" }) + "\\r\\n";
      const bytes = Buffer.from(text);
      writeSync(1, bytes.subarray(0, -6));
      setTimeout(() => writeSync(1, bytes.subarray(-6)), 1);
    }`;
    expect((await run("protocol", "send({ id, output: right(input) })", before)).code).toBe(0);
  });

  it.each([
    ["answers twice", "send({ id, output: right(input) }); send({ id, output: right(input) })", /twice/],
    [
      "answers with the wrong id",
      "send({ id: id + 100, output: right(input) })",
      /replied with id 1\d\d to the request/,
    ],
    ["cannot read a request", 'send({ id: null, error: "too long" })', /could not read the request: too long/],
    ["answers with its id as a string", "send({ id: String(id), output: right(input) })", /replied with id "\d+"/],
    [
      "sends an endless line",
      'for (;;) await new Promise((done) => process.stdout.write("[1,".repeat(50_000), done))',
      /longer than the limit of 64 MiB/,
    ],
  ])("that %s fails", async (_, body, message) => {
    expectOnlyTheFirstFails(await run("protocol", body, "", ONE_GOLDEN), "protocol", message);
  });

  it("that sends a bare NaN is judged on it", async () => {
    const body =
      'writeSync(1, JSON.stringify({ id, output: { ...right(input), sse: "?" } }).replace(\'"?"\', "NaN") + "\\n")';
    expectOnlyTheFirstFails(await run("protocol", body), "wrong", /expected sse .*got NaN/);
  });

  it("that declines everything is exit 2, and the verdict says how often", async () => {
    const { code, stdout } = await run(
      "protocol",
      'send({ id, unsupported: "not yet" })',
      "",
      `--only ${BAD} --jobs 1`,
    );
    expect([code, stdout]).toEqual([2, expect.stringMatching(/NOTHING CHECKED.*\d+ requests unsupported/)]);
  });
});

describe("a module target", () => {
  it("that throws fails with the error and where it came from", async () => {
    const outcome = await run("module", 'throw new TypeError("no such method")');
    expectOnlyTheFirstFails(outcome, "error", /raised: no such method/);
    expect(outcome.failures[0].log).toContain("target.mjs");
  });

  it("that changes its argument fails", async () => {
    expectOnlyTheFirstFails(
      await run("module", "const output = right(input); input.x[0][0] += 1; return output"),
      "mutation",
      /changed its argument x/,
    );
  });

  it("that is wrong only after earlier requests is not given a false reproduction", async () => {
    const { failures } = await run(
      "module",
      "return ++calls > 6 ? { ...right(input), sse: -1 } : right(input)",
      "let calls = 0",
    );
    expect(failures[0]).toMatchObject({
      confirmed: false,
      evidence: expect.stringContaining("depends on earlier requests"),
    });
  });

  it("with no default export is told what is missing", async () => {
    const { code, stderr } = await project({ "empty.ts": "export const x: number = 1;" }).mlspec("verify empty.ts");
    expect([code, stderr]).toEqual([2, expect.stringContaining("its default export must be an object like")]);
  });
});

describe("a reply that is not JSON", () => {
  it.each([
    [
      "C's -nan",
      'JSON.stringify({ id, output: { centers: [[null]] } }).replace("null", "-nan")',
      /-nan.*not JSON.*Write NaN/,
    ],
    ["a Python dict", `JSON.stringify({ id, output: {} }).replaceAll('"', "'")`, /not JSON/],
    ["one that spans lines", "JSON.stringify({ id, output: right(input) }, null, 2)", /not JSON/],
  ])("breaks the protocol without waiting for the timeout: %s", async (_, text, message) => {
    const found = await run(
      "protocol",
      `console.log(${text})`,
      "",
      "--only cluster.flat/one-row polynomial.fit --timeout 1000",
    );
    expectOnlyTheFirstFails(found, "protocol", message);
  });

  it("is only a log line if the real reply follows", async () => {
    const body = "console.log({ id, output: 1 }); send({ id, output: right(input) })";
    expect((await run("protocol", body, "", ONE_GOLDEN)).code).toBe(0);
  });
});

it("a command that cannot be spawned is the user's to mend, and no internal error", async () => {
  const { code, stderr } = await project({ file: "" }).mlspec("verify -- ./file/x");
  expect([code, stderr]).toEqual([
    2,
    'mlspec: the target never started: the target could not be run: "./file/x" (not a directory)\n',
  ]);
});

it("a run that is stopped during diagnosis sends nothing more", async () => {
  const stop = new AbortController();
  let requests = 0;
  // The survey ends at the eighth failure, so the tenth request is one of diagnosis.
  function ignoresK(input) {
    if (++requests === 10) stop.abort();
    return reference.operations["knn.regress"].run({ ...input, k: 1 });
  }
  const target = { name: "", version: "", operations: { "knn.regress": { run: ignoresK } } };
  const report = await verify(suite, () => localSession(target), {
    only: ["knn.regress/every-target"],
    signal: stop.signal,
  });
  expect([report.partial, requests]).toEqual([true, 10]);
});
