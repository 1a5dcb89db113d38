import { describe, expect, it } from "vitest";
import { MOST_LINE_BYTES } from "../verify/transport/wire.js";
import { project } from "./testing/project.js";

const CHECK = "check requests.jsonl answers.jsonl --report json=report.json";
const KMEANS = { name: "notebook", operations: { "kmeans.fit": { accepts: ["centers", "maxIterations", "seed"] } } };

const parsed = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const joined = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Exports the requests and has the reference answer them. */
async function answered(words: string) {
  const user = project({ "kmeans.json": JSON.stringify(KMEANS) });
  expect((await user.mlspec(`export ${words} --runs 10 --out requests.jsonl`)).code).toBe(0);
  const { stdout } = await user.mlspec("serve", user.read("requests.jsonl"));
  async function check(answers, more = "") {
    user.write("answers.jsonl", Array.isArray(answers) ? joined(answers) : answers);
    const finished = await user.mlspec(CHECK + more);
    return { ...finished, report: user.json("report.json") };
  }
  return { ...user, check, requests: parsed(user.read("requests.jsonl")), answers: parsed(stdout) };
}

const outline = ({ results }) => results.map(({ id, status, answers }) => [id, status, answers]);

describe("export and check", () => {
  it("give the verdicts of a live run, follow-ups included, whatever the answers' order", async () => {
    const { check, answers, mlspec, json, write } = await answered("--describe kmeans.json");
    const { code, report } = await check(answers.toReversed());
    await mlspec("verify reference --only kmeans.fit --runs 10 --report json=live.json");
    const isJudged = ([id]) => !id.startsWith("kmeans.restarts/");
    expect([code, outline(report).filter(isJudged)]).toEqual([0, outline(json("live.json")).filter(isJudged)]);
    write("known.json", '{"kmeans.assign/euclidean": "mended since"}');
    expect((await check(answers, " --known known.json")).code).toBe(1);
  });

  it("export the same text to a pipe, with decimal points and no expected answer", async () => {
    const { mlspec, read, requests } = await answered("--only polynomial.fit");
    const { stdout } = await mlspec("export --only polynomial.fit --runs 10");
    expect(stdout).toBe(read("requests.jsonl"));
    expect(stdout).toMatch(/"x":\[-?\d+\.0,/);
    expect(new Set(requests.slice(1).flatMap(Object.keys))).toEqual(new Set(["id", "op", "check", "input"]));
  });

  it("fail wrong answers, bare NaN among them", async () => {
    const { check, answers, requests } = await answered("--only polynomial.fit");
    const last = answers.pop();
    const text = `{"id":${last.id},"output":{"predictions":[${last.output.predictions.map(() => "NaN")}]}}`;
    const { code, report } = await check(joined(answers) + text);
    const failures = report.results.filter(({ status }) => status === "fail");
    expect([code, failures]).toMatchObject([1, [{ id: requests.at(-1).check, input: requests.at(-1).input }]]);
  });

  it("never pass a check that lacks even one answer", async () => {
    const { check, answers, requests } = await answered("--only polynomial.fit");
    const { code, report, stdout } = await check(answers.slice(0, -1));
    const { id, check: name } = requests.at(-1);
    expect([code, report.partial]).toEqual([2, true]);
    expect(report.results.filter(({ status }) => status !== "pass")).toMatchObject([{ id: name, status: "skip" }]);
    expect(stdout).toContain(`first to request ${id}`);
    const empty = await check("");
    expect([empty.code, empty.report.results.some(({ status }) => status === "pass")]).toEqual([2, false]);
  });

  it("name each malformed line and judge the rest, with a BOM and CRLF too", async () => {
    const { check, answers } = await answered("--only polynomial.fit");
    const junk = [
      '{"id":1,"outp',
      "",
      "[]",
      '{"id":99999,"output":{}}',
      "[".repeat(100),
      "x".repeat(MOST_LINE_BYTES + 1),
    ];
    const text = `\ufeff${joined(answers.slice(0, 2))}${junk.join("\n")}\n{"id":1,"error":"again"}\n${joined(answers.slice(2))}`;
    const { code, report } = await check(text.replaceAll("\n", "\r\n"));
    const causes = [
      "3: not JSON",
      "5: an answer is",
      "6: no request",
      "7: a line is nested",
      "8: a line is longer",
      "9: request 1",
    ];
    expect([code, report.warnings]).toEqual([2, causes.map((cause) => expect.stringContaining(`line ${cause}`))]);
  });

  it("pass a log line and an answer that is repeated, but not two answers that differ", async () => {
    const { check, answers } = await answered("--only polynomial.fit");
    expect((await check(`starting\n${joined([...answers, ...answers])}`)).code).toBe(0);
    const wrong = answers
      .slice(1)
      .map(({ id, output }) => ({ id, output: { predictions: output.predictions.map(() => 7) } }));
    const { code, stdout } = await check([...answers, ...wrong]);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/INCOMPLETE.*answers in the file could not be judged/)]);
  });

  it("judge each answer to a repeated input on its own", async () => {
    const { check, mlspec, requests } = await answered("--describe kmeans.json --only kmeans.init/same-seed");
    const reseeded = requests.slice(1).map(({ id, op, input }) => ({ id, op, input: { ...input, seed: id } }));
    const { code, report } = await check((await mlspec("serve", joined(reseeded))).stdout);
    expect([code, report.results[0].failure]).toEqual([1, "wrong"]);
  });

  it("ask, in a second round, the follow-ups that depend on the answers", async () => {
    const user = await answered("--describe kmeans.json --only kmeans.sse-never-increases/one-more-round");
    // Another numbering of the clusters is right too, and leads to other follow-ups.
    const renumbered = user.answers.slice(1).map(({ id, output: { labels, centers } }) => ({
      id,
      output: { labels: labels.map((label) => centers.length - 1 - label), centers: centers.toReversed() },
    }));
    const first = await user.check(renumbered);
    expect(first.report.results).toMatchObject([{ status: "skip", reason: expect.stringContaining("--extend") }]);
    expect((await user.check(renumbered, " --extend")).report.partial).toBe(true);
    const added = parsed(user.read("requests.jsonl")).slice(user.requests.length);
    const more = parsed((await user.mlspec("serve", joined(added))).stdout);
    const { code, report } = await user.check([...renumbered, ...more], " --extend");
    expect([code, report.results[0].status]).toEqual([0, "pass"]);
  });

  it("refuse a file of requests that is not the one exported", async () => {
    const { mlspec, write, requests, answers } = await answered("--only polynomial.fit");
    const [header, ...rest] = requests;
    write("answers.jsonl", joined(answers));
    for (const [lines, cause] of [
      [answers, "is not a file of requests"],
      [[], "is empty"],
      [requests.slice(0, -1), "holds only"],
      [[header, ...rest.slice(1)], "expected the request with id 1"],
      [[{ ...header, export: { format: 2 } }], "has format 2"],
    ]) {
      write("requests.jsonl", joined(lines));
      expect(await mlspec(CHECK)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    }
    for (const path of ["absent", "."]) {
      expect((await mlspec(`check ${path} answers.jsonl`)).stderr).toMatch(/^mlspec: cannot read .*\n$/);
    }
  });
});
