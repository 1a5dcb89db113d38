/** The package as a user gets it by the README, with the guide's own samples as that user's files. */
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { guideFiles, projectIn, temporaryProjects } from "../src/testing/project.js";

const INSTALL_MILLISECONDS = 600_000;
const WORKFLOW = ".github/workflows/mlspec.yml";
const project = temporaryProjects();
const samples = Object.assign({}, ...["adapters.md", "vitest.md", "goldens.md", "own-data.md"].map(guideFiles));
const installLines = guideFiles("../../README.md");

/** Library checking is on, so a declaration file that names a development dependency is an error. */
const TSCONFIG = {
  compilerOptions: { strict: true, noEmit: true, module: "nodenext", target: "esnext", types: ["node"] },
  include: ["*.ts"],
};

const TYPES = `
  import { type KMeansOutput, oracle, reference, Unsupported } from "mlspec";
  import { checksFor } from "mlspec/checks";
  import { seededDraw } from "mlspec/generators";
  import * as kmeans from "mlspec/reference/kmeans";
  import { conformance } from "mlspec/vitest";
  export const used = [oracle.name, new Unsupported("why"), kmeans.lloyd];
  // @ts-expect-error
  export const output: KMeansOutput = { labels: [0] };
  // @ts-expect-error
  conformance(reference, { tiers: ["middle"] });
  // @ts-expect-error
  checksFor({ name: "no operations" });
  // @ts-expect-error
  seededDraw("one");`;

function succeed(where, program, ...args) {
  const { status, text } = where.run(program, ...args);
  expect(status, text).toBe(0);
  return text;
}

/** A fresh repository of the working tree, so that changes not yet committed are tested too. */
function cloneInto(folder) {
  const filter = (path) => !/^(node_modules|dist|\.git|\.cache|\.stryker-tmp)$/.test(relative(packagePath(), path));
  cpSync(packagePath(), folder, { recursive: true, filter });
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]])
    succeed(projectIn(folder), "git", ...args);
}

/** An empty folder with a clone beside it, in which `npm` and `npx` are of the given major version. */
function emptyProject(major) {
  const home = project({ "tools/package.json": "{}" });
  const [tools, clone, folder] = ["tools", "mlspec", "mine"].map((name) => join(home.folder, name));
  const variables = {
    PATH: join(tools, "node_modules/.bin") + delimiter + process.env.PATH,
    MLSPEC_URL: pathToFileURL(clone).href,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
  mkdirSync(folder);
  const user = projectIn(folder, variables);
  function install(script) {
    succeed(projectIn(tools), "npm", "install", "--no-audit", `npm@${major}`);
    expect(succeed(user, "npm", "--version")).toMatch(new RegExp(`^${major}\\.`, "m"));
    cloneInto(clone);
    succeed(user, "sh", "-ec", installLines[script]);
  }
  return { user, clone, variables, install };
}

describe.each([11, 12].flatMap((major) => ["from-tarball.sh", "from-git.sh"].map((script) => [script, major])))(
  "the README's %s under npm %i",
  (script, major) => {
    const { user, clone, variables, install } = emptyProject(major);
    beforeAll(() => install(script), INSTALL_MILLISECONDS);

    it("gives a project that verifies an adapter elsewhere, by the commands of its workflow", {
      timeout: INSTALL_MILLISECONDS,
    }, () => {
      // It is wrong for even k, so the run is green only if the workflow passes the known failures on.
      user.write({
        "adapter.ts": `import { knnRegress } from "mlspec";
          const run = ({ x, y, k, queries }) => ({ predictions: knnRegress(x, y, k - 1 + (k % 2), queries) });
          export default { name: "mine", version: "1", operations: { "knn.regress": { run } } };`,
      });
      const mlspec = ["npx", "--no-install", "mlspec"];
      succeed(user, ...mlspec, "init", "adapter.ts", "--ci");
      succeed(user, ...mlspec, "verify", "adapter.ts", "--known", "known.json", "--update-known");

      const runner = projectIn(project().folder, { ...variables, GITHUB_STEP_SUMMARY: "summary.md" });
      cpSync(user.folder, runner.folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
      if (script === "from-tarball.sh") rmSync(clone, { recursive: true });
      const steps = [...runner.read(WORKFLOW).matchAll(/^ +(?:- )?run: (?:\|((?:\n {10}.*)+)|(.*))/gm)];
      for (const [, block, line] of steps) succeed(runner, "bash", "-ec", block ?? line);
      expect(runner.read("summary.md")).toMatch(/^PASS {2}\d+ passed, 0 failed, \d+ known/m);
    });
  },
);

it.each(["adapter.ts", "adapter.py", "my $adapter.R"])("actionlint passes the workflow for %s", (adapter) => {
  const user = project();
  expect(user.mlspec("init", adapter, "--ci").status).toBe(0);
  expect(succeed(user, process.env.MLSPEC_ACTIONLINT || "actionlint", WORKFLOW)).toBe("");
});

describe("the installed package", () => {
  const user = project({ "package.json": '{ "type": "module" }' });

  beforeAll(() => {
    // The test script has just built dist/, and other tests are reading it.
    const tarball = succeed(user, "npm", "pack", "--silent", "--ignore-scripts", packagePath()).trim();
    const tools = ["vitest@5", "typescript@7", "@types/node@26"];
    succeed(user, "npm", "install", "--save-dev", "--prefer-offline", "--no-audit", `./${tarball}`, ...tools);
    user.write({ ...samples, "types.ts": TYPES, "tsconfig.json": JSON.stringify(TSCONFIG) });
  }, INSTALL_MILLISECONDS);

  it("verifies a .ts adapter", () => {
    expect(succeed(user, "npx", "--no-install", "mlspec", "verify", "adapter.ts")).toMatch(/^PASS {2}\d\d+ passed/m);
  });

  it("runs the vitest integration", () => {
    expect(succeed(user, "npx", "--no-install", "vitest", "run")).toMatch(/Files {2}2 passed.*Tests {2}\d\d+ passed/s);
  });

  it("has types that resolve", () => {
    expect(succeed(user, "npx", "--no-install", "tsc")).toBe("");
  });

  it("holds no tests, and no tools of its own development", () => {
    const files = readdirSync(join(user.folder, "node_modules/mlspec"), { recursive: true });
    expect(files.filter((file) => /\.test\.|testing|tsbuildinfo|^scripts/.test(file))).toEqual([]);
  });

  it.each(["adapter.py", "adapter.R"])("%s passes", (adapter) => {
    expect(succeed(user, "npx", "--no-install", "mlspec", "verify", adapter)).toMatch(/^PASS {2}\d\d+ passed/m);
  });

  it.each([
    ["verify-cpp.sh", /^PASS {2}\d\d+ passed/m],
    ["verify-data.sh", /^PASS {2}1 passed/m],
  ])("%s passes", (script, verdict) => {
    expect(succeed(user, "sh", "-e", script)).toMatch(verdict);
  });

  it("runs under Node's own test runner", () => {
    expect(succeed(user, process.execPath, "--test-reporter=tap", "node-runner.mjs")).toMatch(/^# pass \d\d+/m);
  });

  it("has goldens that Python can use", () => {
    expect(succeed(user, process.env.MLSPEC_PYTHON || "python3", "-B", "test_knn.py")).toBe("");
  });
});
