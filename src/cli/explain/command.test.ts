import { describe, expect, it } from "vitest";
import { readClaims } from "../../claims.js";
import { suite } from "../../suite.js";
import { project } from "../testing/project.js";
import { listChecks, listOperations } from "./catalogue.js";
import { explanation } from "./command.js";

describe("explain", () => {
  it.each([
    ["kmeans.assign", ["Each row belongs to a nearest centre", "spec/kmeans.md#kmeans.assign", "Example (kmeans.fit"]],
    ["kmeans.fit", ["maxIterations?", "real[rows][features]", "Freedoms.", "Example (kmeans.fit"]],
    ["kmeans.local-optimum/bad-start", ["need not have the least SSE", "centers = [[0, 0], [0, 2]]", "sse = 16"]],
    ["kmeans.objective/one-cluster", ["With k = 1 the centre is the mean", "kmeans.objective/overall-mean", "k = 1\n"]],
  ])("prints %s with its statement and an example", async (id, parts) => {
    const { code, stdout } = await project().mlspec(["explain", id]);
    expect(code).toBe(0);
    for (const part of parts) expect(stdout).toContain(part);
  });

  it("lists the ids when it is given none", async () => {
    expect((await project().mlspec("explain")).stdout).toMatch(/kmeans\.fit +Runs Lloyd[\s\S]*kmeans\.assign +spec/);
  });

  it.each([
    ["kmeans.asign", "Did you mean kmeans.assign"],
    ["bad-start", "kmeans.local-optimum/bad-start"],
    ["../package", "unknown claim, operation or check"],
    ["constructor", "unknown claim, operation or check"],
  ])("refuses %s", async (id, hint) => {
    expect(await project().mlspec(["explain", id])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(hint),
    });
  });

  it("knows exactly the suite's operations and checks", async () => {
    const checks = (await Promise.all([...suite.specs.values()].map((spec) => spec.checks()))).flat();
    const briefly = (all) => all.map(({ id, op, tier, about }) => [id, op, tier, about].join(" ")).sort();
    expect(briefly(listChecks())).toEqual(briefly(checks));
    expect([...listOperations().keys()].sort()).toEqual([...suite.specs.keys()].sort());
  });

  it("leaves no markup in any claim or operation", () => {
    for (const id of [...readClaims().map((claim) => claim.id), ...listOperations().keys()]) {
      expect(explanation(id)).not.toMatch(/<!--|```|\]\(\.\.\/|\| --- /);
    }
  });

  it.each([["explain kmeans.objective/one-cluster"], ["--help"]])(
    "starts %s without the suite's code",
    async (words) => {
      const { stdout, stderr } = await project().start(words, { NODE_DEBUG: "esm" }).finished;
      expect(stdout).toContain("mlspec verify");
      expect(stderr).toContain("node_modules/commander/");
      expect(stderr).not.toMatch(/node_modules\/(zod|fast-check)\/|generated\/topics\.js/);
    },
  );
});
