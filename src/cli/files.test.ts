/** Nothing of the user's is lost, and a file that is cut short is an error. */
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CLI, temporaryProjects } from "../testing/project.js";
import { lineFitter, nearestMean, OFF_BY_ONE } from "./testing/project.js";

const project = temporaryProjects();

/** A limit of two blocks on a file's size gives the same short write as a disk that fills. */
function onFullDisk(user, words) {
  return user.run("sh", "-c", `ulimit -f 2; exec "$0" "$1" ${words}`, process.execPath, CLI);
}

describe("on a nearly full disk", () => {
  it.each([
    ["known.json", "verify wrong.mjs --known known.json --update-known"],
    ["requests.jsonl", "export --only knn.regress --out requests.jsonl"],
  ])("%s stays as it was", (name, words) => {
    const before = JSON.stringify({ "linreg.loss/outlier": "my reason" });
    const user = project({ "wrong.mjs": lineFitter(OFF_BY_ONE), [name]: before });
    expect(onFullDisk(user, words)).toEqual({ status: 2, text: expect.stringContaining(`cannot write ${name}`) });
    expect(user.read(name)).toBe(before);
    expect(readdirSync(user.folder).sort()).toEqual([name, "wrong.mjs"]);
  });

  it("no part of a report is left", () => {
    const user = project();
    expect(onFullDisk(user, "verify --only knn.regress --runs 1 --report json=report.json").status).toBe(2);
    expect(readdirSync(user.folder)).toEqual([]);
  });

  it.each([
    "export --only knn.regress > requests.jsonl",
    "verify --only knn.regress/thirds > /dev/full",
    "explain > out.txt",
  ])("%s exits 2 with the cause, and no stack", (words) => {
    const { status, text } = onFullDisk(project(), words);
    expect([status, text]).toEqual([2, expect.stringContaining("cannot write to standard output")]);
    expect(text).not.toMatch(/^\s+at /m);
  });
});

it.each([
  ["verify --only knn.regress --scores a.mjs b.mjs", ".csv"],
  ["verify b.mjs --only knn.regress --report html=a.mjs", ".html"],
  ["export --only knn.regress --out a.mjs", ".jsonl"],
])("%s does not write over a submission", (words, extension) => {
  const user = project({ "a.mjs": nearestMean(), "b.mjs": nearestMean() });
  expect(user.mlspec(...words.split(" "))).toEqual({ status: 2, text: expect.stringContaining(extension) });
  expect(user.read("a.mjs")).toBe(nearestMean());
});

it("replaces its own output under any name", () => {
  const user = project({ "a.mjs": nearestMean() });
  const reports = ["json", "junit", "markdown", "html"].flatMap((format) => ["--report", `${format}=${format}.out`]);
  const run = () => user.mlspec("verify", "a.mjs", "--only", "knn.regress/thirds", "--scores", "marks", ...reports);
  expect([run().status, run().status]).toEqual([0, 0]);
});
