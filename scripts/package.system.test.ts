/** The package as a user gets it, with the guide's own samples as that user's files. */
import { cpSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath, VERSION } from "../src/package-files.js";
import { guideFiles, temporaryProjects } from "../src/testing/project.js";

const INSTALL_MILLISECONDS = 600_000;
const project = temporaryProjects();
const samples = Object.assign({}, ...["adapters.md", "vitest.md", "goldens.md", "own-data.md"].map(guideFiles));

/** Library checking is on, so a declaration file that names a development dependency is an error. */
const TSCONFIG = {
  compilerOptions: { strict: true, noEmit: true, module: "nodenext", target: "es2023", types: ["node"] },
  include: ["*.ts"],
};

const TYPES = `
  import { type KMeansOutput, oracle, reference, Unsupported } from "mlspec";
  import { checksFor } from "mlspec/checks";
  import { seededDraw } from "mlspec/generators";
  import * as kmeans from "mlspec/reference/kmeans";
  import { conformance } from "mlspec/vitest";
  export const used = [oracle.name, new Unsupported("why"), kmeans.default["kmeans.fit"].accepts];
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

function tarball() {
  const store = project();
  // The test script has just built dist/, and other tests are reading it.
  succeed(store, "npm", "pack", "--ignore-scripts", packagePath());
  return join(store.folder, `mlspec-${VERSION}.tgz`);
}

/** A repository of the working tree, so that changes not yet committed are tested too. */
function gitUrl() {
  const repository = project();
  const filter = (path) => !/^(node_modules|dist|\.git|\.cache|\.stryker-tmp)$/.test(relative(packagePath(), path));
  cpSync(packagePath(), repository.folder, { recursive: true, filter });
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]])
    succeed(repository, "git", ...args);
  return `git+${pathToFileURL(repository.folder)}`;
}

const users = { "a tarball": project(), "a git URL": project() };

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed into an empty folder from %s", (name, source) => {
  const user = users[name];

  beforeAll(() => {
    user.write({ "package.json": '{ "type": "module" }' });
    const tools = ["vitest@4.1", "typescript@6.0", "@types/node@20"];
    succeed(user, "npm", "install", "--save-dev", "--prefer-offline", "--no-audit", "--no-fund", source(), ...tools);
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
});

describe("the guide's other samples", () => {
  const user = users["a tarball"];

  it.each(["adapter.py", "adapter.R"])("%s passes", (adapter) => {
    expect(succeed(user, "npx", "--no-install", "mlspec", "verify", adapter)).toMatch(/^PASS {2}\d\d+ passed/m);
  });

  it.each([
    ["verify-cpp.sh", /^PASS {2}\d\d+ passed/m],
    ["verify-data.sh", /^PASS {2}1 passed/m],
  ])("%s passes", (script, verdict) => {
    expect(succeed(user, "sh", "-e", script)).toMatch(verdict);
  });

  it("run under Node's own test runner", () => {
    expect(succeed(user, process.execPath, "--test-reporter=tap", "node-runner.mjs")).toMatch(/^# pass \d\d+/m);
  });

  it("use the goldens from Python", () => {
    expect(succeed(user, process.env.MLSPEC_PYTHON || "python3", "-B", "test_knn.py")).toBe("");
  });

  it("the workflow that init writes verifies the adapter, and writes its summary", () => {
    succeed(user, "npx", "--no-install", "mlspec", "init", "adapter.ts", "--ci");
    const [, command] = /run: \|\n(.*)/.exec(user.read(".github/workflows/mlspec.yml"));
    succeed(user, "sh", "-ec", command);
    expect(user.read("mlspec.md")).toContain("PASS");
  });
});
