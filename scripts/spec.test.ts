import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/package-files.js";
import { suite } from "../src/suite.js";
import { allChecks, claimTests, coverage, filesUnder } from "./generation/coverage.js";

const covered = await coverage();
const ids = covered.map(({ claim }) => claim.id);
const pages = ["README.md", ...filesUnder("spec", ".md")].map((name) => ({
  name,
  text: readFileSync(packagePath(name), "utf8"),
}));

describe("claims", () => {
  it("are each stated once", () => {
    expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([]);
  });

  it("stand behind every check and every claim test", async () => {
    const cited = [...(await allChecks()), ...claimTests()].map(({ claim }) => claim);
    expect([...new Set(cited)].filter((claim) => !ids.includes(claim))).toEqual([]);
  });

  it.each(covered)(
    "$claim.id has a source, and checks unless it is a definition",
    ({ claim, checks, tests, isDefinition }) => {
      expect(claim.text).toContain("- **Source:** ");
      expect(checks.length + tests.length > 0).toBe(!isDefinition);
      if (!isDefinition) expect(claim.text).toContain(`<!-- generated: checks ${claim.id} -->`);
    },
  );
});

it.each([...suite.specs.values()])("$op has its fields and its mistakes in spec/$topic.md", ({ op, topic }) => {
  const text = pages.find(({ name }) => name === `spec/${topic}.md`)?.text;
  expect(text).toContain(`<!-- generated: operation ${op} -->`);
  expect(text).toContain(`<!-- generated: mistakes ${op} -->`);
});

/** A line that ends in `// => value` must give that value, and one that ends in `// ≈ value` must to 3 decimals. */
describe("code samples", () => {
  const samples = pages.flatMap(({ name, text }) =>
    [...text.matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code], i) => ({ name: `${name}-${i + 1}`, code })),
  );
  // The guide's other samples are files of a user's project, and run where the package is installed into one.
  const runnable = samples.filter(({ name, code }) => !name.startsWith("spec/guide/") || /\/\/ (=>|≈) /.test(code));

  it.each(runnable)("$name runs and gives what it says", async ({ name, code }) => {
    const checked = code
      .replace(
        /^(.+); \/\/ (=>|≈) (.+)$/gm,
        (_, actual, sign, value) => `expectNear(${actual}, ${value}, ${sign === "≈" ? 5e-4 : 1e-9});`,
      )
      .replaceAll('from "mlspec"', 'from "../../src/index.js"');
    const path = packagePath(".cache/samples", `${name.replaceAll("/", "-")}.ts`);
    mkdirSync(packagePath(".cache/samples"), { recursive: true });
    writeFileSync(path, `import { expectNear } from "../../src/testing/seeded.js";\n${checked}`);
    await expect(import(path)).resolves.toBeDefined();
  });
});
