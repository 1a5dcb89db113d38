import { describe, expect, it } from "vitest";
import { project } from "../../cli/testing/project.js";
import { packagePath } from "../../package-files.js";
import { suite } from "../../suite.js";
import { localSession } from "../transport/local-session.js";
import { verify } from "./run.js";

const OP = "leastSquares.fit";
const runOn = (target, options = {}) => verify(suite, () => localSession(target), options);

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
