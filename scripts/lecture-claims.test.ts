/** Users' reports and lists of known failures name claims by id, so an id in this list is never renamed or dropped. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readClaims } from "../src/claims.js";
import { packagePath } from "../src/package-files.js";

const inventory = new Set(readFileSync(packagePath("scripts/lecture-claims.txt"), "utf8").trim().split("\n"));
const claims = readClaims().filter(({ id }) => inventory.has(id));

it("states all 96 claims of the lectures", () => {
  expect(inventory.size).toBe(96);
  expect(claims.map(({ id }) => id).sort()).toEqual([...inventory].sort());
});

it("names the lecture that each comes from", () => {
  const lecture = /\*\*Source:\*\* .*(Barnes, .Basics of Machine Learning|Rice.*Machine Learning I)/;
  expect(claims.filter(({ text }) => !lecture.test(text)).map(({ id }) => id)).toEqual([]);
});
