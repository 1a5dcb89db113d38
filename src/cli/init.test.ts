import { existsSync, lstatSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../package-files.js";
import { suite } from "../suite.js";
import { temporaryProjects } from "../testing/project.js";

const project = temporaryProjects();
const WORKFLOW = ".github/workflows/mlspec.yml";

describe("the TypeScript starter", () => {
  const all = project();

  it("runs at once where mlspec is not installed, declares every operation, and earns no pass", () => {
    expect(all.mlspec("init").status).toBe(0);
    const { status, report } = all.verify("adapter.ts", "--runs", "1");
    expect(Object.keys(report.target.operations)).toEqual([...suite.specs.keys()]);
    expect(new Set(report.results.map((result) => result.status))).toEqual(new Set(["skip"]));
    expect(report.results.some(({ unsupported }) => unsupported > 0)).toBe(true);
    expect(status).toBe(2);
  });

  it("has strict types, none of them unknown", () => {
    const compiler = packagePath("node_modules/typescript/bin/tsc");
    const options = ["--noEmit", "--strict", "--noImplicitOverride", "--lib", "es2023"];
    expect(all.run(process.execPath, compiler, ...options, "adapter.ts")).toEqual({ status: 0, text: "" });
    expect(all.read("adapter.ts")).not.toMatch(/: unknown/);
  });

  it("is judged on what is filled in, while the rest stays skipped", () => {
    const some = project();
    some.mlspec("init", "lib/mine.ts", "--only", "leastSquares.fit", "polynomial");
    const filled = some
      .read("lib/mine.ts")
      .replace(/^ {2}throw .*/m, "return { predictions: input.queries.map(() => 0) };");
    some.write({ "lib/mine.ts": filled });
    const { status, report } = some.verify("lib/mine.ts", "--runs", "1", "--tier", "core");
    expect(Object.keys(report.target.operations)).toEqual(["leastSquares.fit", "polynomial.fit"]);
    expect(new Set(report.results.filter(({ answers }) => answers > 0).map(({ op }) => op))).toEqual(
      new Set(["leastSquares.fit"]),
    );
    expect(status).toBe(1);
  });
});

describe("init", () => {
  it.each(["adapter.py", WORKFLOW])("writes nothing if %s exists", (name) => {
    const mine = project({ [name]: "mine" });
    const { status, text } = mine.mlspec("init", "--language", "python", "--only", "kmeans", "--ci");
    expect([status, text]).toEqual([2, `mlspec: ${name} exists, and init never overwrites a file\n`]);
    expect(mine.read(name)).toBe("mine");
    expect(["adapter.py", WORKFLOW].filter((one) => existsSync(join(mine.folder, one)))).toEqual([name]);
  });

  it("does not write through a broken link", () => {
    const mine = project();
    symlinkSync("elsewhere.ts", join(mine.folder, "adapter.ts"));
    expect(mine.mlspec("init").status).toBe(2);
    expect(lstatSync(join(mine.folder, "elsewhere.ts"), { throwIfNoEntry: false })).toBeUndefined();
  });

  it("adds a workflow for an adapter that exists, and quotes its name", () => {
    const mine = project({ "my $adapter.R": "mine" });
    expect(mine.mlspec("init", "my $adapter.R", "--ci").status).toBe(0);
    expect(mine.read("my $adapter.R")).toBe("mine");
    expect(mine.read(WORKFLOW)).toContain("mlspec verify './my $adapter.R' --report");
    expect(mine.read(WORKFLOW)).toContain("setup-r");
  });

  it.each([
    [["--only", "kmean.fit"], "Did you mean kmeans.fit?"],
    [["--language", "pyhton"], "Did you mean python?"],
    [["adapter.go"], "must end in .ts or .py or .R"],
    [["adapter.ts", "--language", "r"], "must end in .R"],
    [["../adapter.ts", "--ci"], "outside this folder"],
    [["file/adapter.ts"], "not a directory"],
  ])("refuses %j", (args, cause) => {
    expect(project({ file: "" }).mlspec("init", ...args)).toEqual({ status: 2, text: expect.stringContaining(cause) });
  });
});
