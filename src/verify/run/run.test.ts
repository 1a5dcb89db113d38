import { describe, expect, it } from "vitest";
import { project } from "../../cli/testing/project.js";
import { failuresOfUnseen, faultyTarget, targetWith } from "../../faults/testing/audit.js";
import { packagePath } from "../../package-files.js";
import { suite } from "../../suite.js";
import { reference } from "../../targets.js";
import { localSession } from "../transport/local-session.js";
import { findingsOf } from "./findings.js";
import { verify } from "./run.js";

const OP = "leastSquares.fit";
const { run: fit } = reference.operations[OP];
const runOn = (target, options = {}) => verify(suite, () => localSession(target), options);
const failuresOf = async (target, options) =>
  (await runOn(target, options)).results.filter(({ status }) => status === "fail");
const faultNamed = async (op, name) => (await suite.specs.get(op).faults()).find((fault) => fault.name === name);

describe("a mistyped name", () => {
  it.each([
    [{ "leastSquare.fit": {} }, {}, 'unknown operation "leastSquare.fit". Did you mean leastSquares.fit'],
    [{ [OP]: { acepts: [] } }, {}, 'unknown declaration "acepts". Did you mean accepts?'],
    [{ [OP]: { accepts: ["intercpt"] } }, {}, "Did you mean intercept?"],
    [{ [OP]: { limits: { feature: 1 } } }, {}, "Did you mean features?"],
    [{ [OP]: { precision: "float16" } }, {}, '"float64"|"float32"'],
    [{ [OP]: { tolerance: 0.5 } }, {}, "tolerance"],
    [{ "svm.fit": { conventions: { bais: "none" } } }, {}, "Did you mean bias?"],
    [{ "svm.fit": { conventions: { bias: "penalised" } } }, {}, "Did you mean penalized?"],
    [{ [OP]: {} }, { only: ["linreg.normal-equation/one-row"] }, "Did you mean linreg.normal-equations/one-row"],
    [{ [OP]: {} }, { only: ["kmeans"] }, "kmeans.fit, which the target does not declare"],
  ])("is an error with a suggestion: %#", async (operations, options, message) => {
    await expect(runOn({ name: "", version: "", operations }, options)).rejects.toThrow(message);
  });
});

describe("diagnosis", () => {
  it("names a known fault, in one finding, with a counterexample of two rows", async () => {
    const fault = await faultNamed(OP, "no-intercept");
    const findings = findingsOf(await runOn(faultyTarget(OP, fault)));
    expect(findings.map(({ lead }) => lead.likelyCause)).toEqual([fault.mistake]);
    expect(findings[0].lead.input.x.length).toBeLessThanOrEqual(2);
  });

  it("names the convention that would explain the answers", async () => {
    const failures = await failuresOf(faultyTarget("svm.fit", await faultNamed("svm.fit", "no-bias")), {
      tiers: ["core"],
      runs: 20,
    });
    expect(failures[0].likelyCause).toContain('bias = "none"');
  });

  it.each([
    ["is a little off", (input) => ({ predictions: fit(input).predictions.map((value) => value * 1.003 + 0.01) })],
    ["answers zero", ({ queries }) => ({ predictions: queries.map(() => 0) })],
    ["answers NaN", ({ queries }) => ({ predictions: queries.map(() => Number.NaN) })],
    ["always throws", () => JSON.parse("")],
  ])("guesses nothing about a target that %s", async (_, run) => {
    const failures = await failuresOf(targetWith(OP, "", run), { runs: 20 });
    expect(failures.length).toBeGreaterThan(10);
    expect(failures.flatMap(({ likelyCause }) => likelyCause ?? [])).toEqual([]);
  });

  it.each([
    ["kmeans.fit", "empty-cluster-nan"],
    ["metrics.binary", "ignores-positive"],
  ])("does not take an unknown fault in %s, %s, for a like one that it knows", async (op, name) => {
    const fault = await faultNamed(op, name);
    const failures = await failuresOfUnseen(suite.specs.get(op), fault);
    expect(failures.length).toBeGreaterThan(4);
    expect(failures.flatMap(({ likelyCause }) => likelyCause ?? [])).toEqual([]);
  });

  it.each([
    ["logistic.fit", ({ l2, ...rest }) => ({ ...rest, l2: 0.8 * l2 }), "l2 times about 0.8"],
    ["tree.regress", ({ maxDepth: _, ...rest }) => rest, "a request without maxDepth"],
    ["knn.regress", (input) => ({ ...input, k: Math.max(1, input.k - 1) }), "k minus 1"],
  ])("names the request that the answers to %s are right for", async (op, misread, words) => {
    const run = (input) => reference.operations[op].run(misread(input));
    const failures = await failuresOf(targetWith(op, "", run), { tiers: ["core"], runs: 20 });
    const causes = new Set(failures.flatMap(({ likelyCause }) => likelyCause ?? []));
    expect([...causes]).toEqual([`the answers are right for ${words}`]);
  });

  it("does not blame an ignored start for answers that any start allows", async () => {
    const run = (input) => {
      const maxIterations = input.maxIterations && Math.ceil(input.maxIterations / 3);
      return reference.operations["kmeans.fit"].run({ ...input, maxIterations });
    };
    const failures = await failuresOf(targetWith("kmeans.fit", "", run), { only: ["kmeans.update/counted-rounds"] });
    expect(failures.map(({ likelyCause }) => likelyCause)).toEqual([undefined]);
  });

  it.each([
    [
      "kmeans.fit",
      "manhattan",
      "from a start of its own",
      ({ run }) =>
        (input) =>
          run({ ...input, seed: 99 }),
    ],
    [OP, "hidden-ridge", "at another size", ({ otherRuns }) => otherRuns.at(-5)],
  ])("knows %s's fault %s %s", async (op, name, _, runOf) => {
    const fault = await faultNamed(op, name);
    const failures = await failuresOf(targetWith(op, "", runOf(fault), { accepts: [] }), { tiers: ["core"], runs: 20 });
    expect(new Set(failures.flatMap(({ likelyCause }) => likelyCause ?? []))).toEqual(new Set([fault.mistake]));
  });

  it("shows a misreading under the known fault that it is a sign of", () => {
    const causes = ["the answers are right for k plus 1", "k + 1 neighbours are used", undefined];
    const results = causes.map((likelyCause, i) => ({
      ...{ op: OP, status: "fail", tier: "core", likelyCause },
      causes: likelyCause && [{ kind: ["misreading", "fault"][i], name: "" }],
    }));
    expect(findingsOf({ results }).map(({ lead, others }) => [lead.likelyCause, others.length])).toEqual([
      [causes[1], 2],
    ]);
  });

  it("says what the failing inputs share, and how many digits are right", async () => {
    const run = (input) => ({
      predictions: fit(input).predictions.map((value) => value * (input.x.length > 28 ? 1 + 3e-6 : 1)),
    });
    const [{ evidence }] = await failuresOf(targetWith(OP, "", run), { only: ["linreg.normal-equations/noisy-plane"] });
    expect(evidence).toMatch(/only when the number of rows is (29|3\d) or more.*to 5 digits/);
  });
});

describe("the same seed", () => {
  const target = `
    import { reference } from ${JSON.stringify(packagePath("dist/src/index.js"))};
    const { "${OP}": linear, "kmeans.fit": kmeans, "polynomial.fit": polynomial } = reference.operations;
    const operations = {
      "${OP}": { run: (input) => linear.run({ ...input, intercept: false }) },
      "kmeans.fit": kmeans,
      "polynomial.fit": { run(input) { if (input.degree === 2) throw new Error("no parabolas"); return polynomial.run(input); } },
    };
    export default { name: "mixed", version: "1", operations };`;

  it("gives the same results from the reference in one thread or three", async () => {
    const folder = project();
    const resultsWith = async (jobs) => {
      expect((await folder.mlspec(`verify --tier edge --runs 30 --jobs ${jobs} --report json=r.json`)).code).toBe(0);
      return folder.json("r.json").results.map(({ milliseconds: _, ...result }) => result);
    };
    expect(await resultsWith(3)).toEqual(await resultsWith(1));
  });

  it("gives the same results whatever the filter, order or number of workers, and another seed does not", async () => {
    const folder = project({ "target.mjs": target });
    const resultsWith = async (options) => {
      await folder.mlspec(`verify target.mjs --runs 20 --report json=r.json ${options}`.trim());
      return folder.json("r.json").results.map(({ milliseconds: _, ...result }) => result);
    };
    const whole = await resultsWith("--jobs 1");
    expect(new Set(whole.map(({ status }) => status))).toEqual(new Set(["pass", "fail", "skip"]));
    expect(await resultsWith("--jobs 3")).toEqual(whole);
    const ids = ["linreg.polynomial/fits-powers", "linreg.model/far-queries", "linreg.loss/outlier"];
    expect(await resultsWith(`--only ${ids.join(" ")}`)).toEqual(whole.filter(({ id }) => ids.includes(id)));
    expect(await resultsWith("--seed 1")).not.toEqual(whole);
  });
});
