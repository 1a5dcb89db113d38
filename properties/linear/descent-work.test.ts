import { expect, it } from "vitest";
import { profileOf } from "../../src/core/declaration.js";
import { suite } from "../../src/suite.js";
import { hasDistinctColumns, suitsDescent } from "./descent-work.js";

it.each(["logistic", "softmax"])("keeps every core golden of %s regression within reach of descent", async (link) => {
  const spec = suite.specs.get(`${link}.fit`);
  const profile = profileOf(spec.contract);
  const goldens = (await spec.checks()).filter(({ kind, tier }) => kind === "golden" && tier === "core");
  const slow = goldens.filter((check) => !suitsDescent([...check.cases(profile, 0, 1)][0], link, profile));
  expect(slow.map(({ id }) => id)).toEqual([]);
});

it("leaves out problems that are too steep or too flat", () => {
  const profile = profileOf(suite.specs.get("logistic.fit").contract);
  const suits = (far, l2) => suitsDescent({ x: [[0], [far]], y: [0, 1], l2, queries: [[0]] }, "logistic", profile);
  expect([suits(2, 1), suits(40, 1), suits(2, 1e-4)]).toEqual([true, false, false]);
});

it("finds the least curvature of two columns at 1 − their correlation", () => {
  const x = [1, 0, 2].map((second, first) => [first, second]);
  expect([0.49, 0.51].map((least) => hasDistinctColumns(x, true, least))).toEqual([true, false]);
});
