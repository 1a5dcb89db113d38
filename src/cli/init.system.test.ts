import { describe, expect, it } from "vitest";
import { suite } from "../suite.js";
import { temporaryProjects } from "../testing/project.js";

const project = temporaryProjects();

describe.each(["adapter.py", "adapter.R"])("the starter %s", (name) => {
  it("runs at once, declares every operation, declines every request and earns no pass", () => {
    const mine = project();
    expect(mine.mlspec("init", name).status).toBe(0);
    const { status, report } = mine.verify(name, "--runs", "1");
    const declined = report.results.filter(({ reason }) => reason?.includes("unsupported: not written yet"));
    expect(new Set(declined.map(({ op }) => op))).toEqual(new Set(suite.specs.keys()));
    expect(new Set(report.results.map((result) => result.status))).toEqual(new Set(["skip"]));
    expect(status).toBe(2);
  });
});
