/** What version 0.1.0 wrote still opens whole. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../package-files.js";
import { project } from "./testing/project.js";

const FOLDER = packagePath("src/cli/testing/released");
const FILES = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]));
const RELEASED = JSON.parse(FILES["report.json"]);
const RUN = `adapter.mjs --runs 3 --only ${RELEASED.results.map(({ id }) => id).join(" ")}`;
const verdictsOf = ({ results }) => results.map(({ id, status, answers }) => [id, status, answers]);

it("holds a run to its known failures, and keeps every reason through an update", async () => {
  const { mlspec, json } = project(FILES);
  expect((await mlspec(`verify ${RUN} --known known.json`)).stdout).toMatch(/^PASS {2}2 passed, 0 failed, 4 known/m);
  await mlspec(`verify ${RUN} --known known.json --update-known`);
  const reasonsOf = ({ failures }) => Object.entries(failures).map(([id, { reason }]) => [id, reason]);
  expect(json("known.json")).toMatchObject({ format: 2, target: "released" });
  expect(reasonsOf(json("known.json"))).toEqual(reasonsOf(JSON.parse(FILES["known.json"])));
});

it("merges its shards into its report", async () => {
  const { mlspec, json } = project(FILES);
  expect((await mlspec("merge shard-1.json shard-2.json --report json=merged.json")).code).toBe(1);
  const timeless = ({ results }) => results.map(({ milliseconds: _, ...rest }) => rest);
  expect(timeless(json("merged.json"))).toEqual(timeless(RELEASED));
});

it("replays a failure of its report", async () => {
  const { code, stdout } = await project(FILES).mlspec("replay report.json knn.regress/mean adapter.mjs");
  expect([code, stdout]).toEqual([1, expect.stringContaining("expected predictions")]);
});

it("judges the answers to its export as it did", async () => {
  const { mlspec, json } = project(FILES);
  expect((await mlspec("check requests.jsonl answers.jsonl --report json=now.json")).code).toBe(1);
  expect(verdictsOf(json("now.json"))).toEqual(verdictsOf(RELEASED));
});

it("judges every answer of an export whose inputs this version would not draw", async () => {
  const { mlspec, json } = project({
    ...FILES,
    "requests.jsonl": FILES["requests.jsonl"].replace('"seed":0', '"seed":9'),
  });
  await mlspec("check requests.jsonl answers.jsonl --report json=now.json");
  const { results, partial } = json("now.json");
  expect([partial, ...results.map(({ id, status }) => [id, status])]).toEqual([
    false,
    ...RELEASED.results.map(({ id, status }) => [id, status]),
  ]);
  const requests = FILES["requests.jsonl"].trim().split("\n").length - 1;
  expect(results.reduce((sum, { answers, undecided }) => sum + answers + undecided, 0)).toBe(requests);
});
