import { describe, expect, it } from "vitest";
import { failuresOfUnseen, faultyTarget, targetWith } from "../../faults/testing/audit.js";
import { suite } from "../../suite.js";
import { reference } from "../../targets.js";
import { findingsOf } from "../run/findings.js";
import { verify } from "../run/run.js";
import { verdictLine } from "../run/summary.js";
import { localSession } from "../transport/local-session.js";

const LINE = "leastSquares.fit";
const right = (op) => reference.operations[op].run;
const fit = right(LINE);
const runOn = (target, options = { tiers: ["core"], runs: 20 }) => verify(suite, () => localSession(target), options);
const leadsOf = async (op, run, options?, declaration?) =>
  findingsOf(await runOn(targetWith(op, "", run, declaration), options)).map(({ lead }) => lead);
const causesOf = async (...parts) => (await leadsOf(...parts)).map(({ likelyCause }) => likelyCause);
const faultNamed = async (op, name) => (await suite.specs.get(op).faults()).find((fault) => fault.name === name);
const changed = (op, change) => (input) => ({ ...right(op)(input), ...change(right(op)(input), input) });
const misread = (op, read) => (input) => right(op)(read(input));

describe("a known fault", () => {
  it("is one finding, with a counterexample of three rows", async () => {
    const fault = await faultNamed(LINE, "no-intercept");
    const findings = findingsOf(await runOn(faultyTarget(LINE, fault), {}));
    expect(findings.map(({ lead }) => [lead.likelyCause, lead.tier])).toEqual([[fault.mistake, "core"]]);
    expect(findings[0].lead.input.x.length).toBeLessThanOrEqual(3);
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
    [LINE, "hidden-ridge", "at another size", ({ otherRuns }) => otherRuns.at(-5)],
    [
      LINE,
      "no-intercept",
      "from its predictions alone",
      ({ run }) =>
        (input) => ({ predictions: run(input).predictions }),
    ],
  ])("of %s, %s, is known %s", async (op, name, _, runOf) => {
    const fault = await faultNamed(op, name);
    expect(await causesOf(op, runOf(fault), undefined, { accepts: [] })).toEqual([fault.mistake]);
  });

  it.each([
    ["kmeans.fit", "empty-cluster-nan"],
    ["metrics.binary", "ignores-positive"],
  ])("is not named for %s's %s, which is like it", async (op, name) => {
    const failures = await failuresOfUnseen(suite.specs.get(op), await faultNamed(op, name));
    expect(failures.length).toBeGreaterThan(4);
    expect(failures.filter(({ causes }) => causes?.[0].kind === "fault")).toEqual([]);
  });

  it("is named beside a second one", async () => {
    const op = "metrics.binary";
    const faults = (await suite.specs.get(op).faults()).filter(({ mistake }) =>
      /specificity is divided|false omission rate is/.test(mistake),
    );
    const [first, second] = faults;
    const run = (input) => {
      const spoilt = faults.flatMap((fault) =>
        Object.entries(fault.run(input)).filter(([name, value]) => !Object.is(value, right(op)(input)[name])),
      );
      return { ...right(op)(input), ...Object.fromEntries(spoilt) };
    };
    const [{ causes }] = await leadsOf(op, run);
    expect(new Set(causes.map(({ name }) => name))).toEqual(new Set([first.name, second.name]));
  });
});

describe("a bug that nobody listed", () => {
  const nearestOnly = misread("knn.classify", (input) => ({ ...input, k: 1 }));
  const leaky = ({ queries, ...rest }) => ({
    predictions: right("knn.regress")({ ...rest, queries }).predictions.map((value, i, all) =>
      i > 0 ? value + all[i - 1] ** 3 : value,
    ),
  });

  it.each([
    [
      "logistic.fit",
      misread("logistic.fit", (input) => ({ ...input, l2: 0.8 * input.l2 })),
      /right for l2 times about 0.8$/,
    ],
    [
      "tree.regress",
      misread("tree.regress", ({ maxDepth: _, ...rest }) => rest),
      /right for a request without maxDepth$/,
    ],
    [
      "knn.regress",
      misread("knn.regress", (input) => ({ ...input, k: Math.max(1, input.k - 1) })),
      /right for k minus 1$/,
    ],
    [
      LINE,
      changed(LINE, ({ predictions, bias }) => ({ predictions: predictions.map((value) => value - bias) })),
      /bias/,
    ],
    [
      LINE,
      changed(LINE, ({ weights }) => ({ weights: weights.map((value) => 7 * value) })),
      /^predictions and bias are right.*got = expected × 7$/,
    ],
    [LINE, ({ queries }) => ({ predictions: queries.map(() => 0) }), /got = 0 always$/],
    [LINE, ({ queries }) => ({ predictions: queries.map(() => Number.NaN) }), /^predictions holds NaN/],
    [
      "metrics.regression",
      changed("metrics.regression", ({ r2 }) => ({ r2: 1 - r2 })),
      /1 minus itself|1 − expected|R²/,
    ],
    ["knn.regress", leaky, /depends on the other queries$/],
    [
      "knn.regress",
      changed("knn.regress", ({ predictions }) => ({
        predictions: predictions.map((value) => value + Math.sin(++calls)),
      })),
      /changes from call to call$/,
    ],
  ])("in %s gets its cause: %#", async (op, run, cause) => {
    expect(await causesOf(op, run)).toEqual([expect.stringMatching(cause)]);
  });
  let calls = 0;

  it.each([0, 4817])("that ignores k is not taken for a weighted vote, on seed %i", async (seed) => {
    expect(await causesOf("knn.classify", nearestOnly, { tiers: ["core"], seed })).toEqual([
      expect.stringMatching(/k = 1|k is ignored|nearest row alone/),
    ]);
  });

  it("that forgets the bias is one finding in all three tiers", async () => {
    const run = changed(LINE, ({ predictions, bias }) => ({ predictions: predictions.map((value) => value - bias) }));
    expect(await causesOf(LINE, run, { runs: 20 })).toEqual([
      expect.stringContaining("the bias in a prediction is taken as 0"),
    ]);
  });

  it("that centres x in place is told just that it changes x", async () => {
    const run = (input) => {
      const output = fit(input);
      for (const row of input.x) row[0] -= 1;
      return output;
    };
    expect(await causesOf(LINE, run)).toEqual(["the target changes the caller's x in place"]);
  });

  it("that keeps the last y is told that it depends on the request before", async () => {
    const stale = (await suite.specs.get(LINE).faults()).find(({ name }) => name === "stale-y");
    const failures = await failuresOfUnseen(suite.specs.get(LINE), stale);
    expect(new Set(failures.map(({ likelyCause }) => likelyCause))).toEqual(
      new Set(["the answer depends on the request that came before"]),
    );
  });

  it("that stops after one round is told that its loop ends too soon", async () => {
    const run = misread("kmeans.fit", (input) => ({ ...input, maxIterations: 1 }));
    const [cause] = await causesOf("kmeans.fit", run, undefined, { accepts: ["centers"] });
    expect(cause).toMatch(/ends before it has converged|one round|always holds/);
  });

  it("has its broken stage named", async () => {
    const run = ({ x, k }) => {
      const labels = x.map((_, i) => i % k);
      const meanOf = (rows) => rows[0].map((_, j) => rows.reduce((sum, row) => sum + row[j], 0) / rows.length);
      return { labels, centers: Array.from({ length: k }, (_, j) => meanOf(x.filter((_, i) => labels[i] === j))) };
    };
    const [cause] = await causesOf("kmeans.fit", run, undefined, { accepts: [] });
    expect(cause).toMatch(/each centre is the mean of its rows, but a row is not at its nearest centre|whatever x/);
  });

  it("is told which inputs it fails on", async () => {
    const run = (input) => ({
      predictions: fit(input).predictions.map((value) => value + (input.x[0].length > 2 ? 100 * Math.sin(value) : 0)),
    });
    expect(await causesOf(LINE, run)).toEqual(["it fails only when the number of features is 3 or more"]);
  });

  it.each([
    ["is a little off", (input) => ({ predictions: fit(input).predictions.map((value) => value * 1.03 + 0.01) })],
    ["always throws", () => JSON.parse("")],
  ])("gets no guess if it %s", async (_, run) => {
    expect(await causesOf(LINE, run)).toEqual([undefined]);
  });

  it("is not blamed on an ignored start, which allows any answer", async () => {
    const run = misread("kmeans.fit", (input) => ({
      ...input,
      maxIterations: input.maxIterations && Math.ceil(input.maxIterations / 3),
    }));
    const [{ causes = [] }] = await leadsOf("kmeans.fit", run, { only: ["kmeans.update/counted-rounds"] });
    expect(causes.filter(({ kind }) => kind === "misreading" || kind === "slip")).toEqual([]);
  });
});

describe("an offered declaration", () => {
  const single = changed(LINE, ({ predictions }) => ({ predictions: predictions.map(Math.fround) }));
  const byPosition = ({ y, ...rest }) =>
    right("knn.classify")({ ...rest, y: y.map((label) => Math.abs(label) % 1000 || 0) });
  const rough = changed(LINE, ({ predictions }) => ({ predictions: predictions.map((value) => value * (1 + 2e-5)) }));

  it.each([
    ["svm.fit", async () => (await faultNamed("svm.fit", "no-bias")).run, { conventions: { bias: "none" } }],
    [LINE, () => single, { precision: "float32" }],
    [LINE, () => rough, { tolerance: 1e-4 }],
    ["knn.classify", () => byPosition, { labels: "indices" }],
  ])("for %s passes core and edge once it is pasted: %#", async (op, runOf, declare) => {
    const options = { tiers: ["core", "edge"], runs: 20 };
    const leads = await leadsOf(op, await runOf(), options);
    expect(leads.map((lead) => lead.declare)).toEqual([declare]);
    expect(await leadsOf(op, await runOf(), options, declare)).toEqual([]);
  });

  it("is withheld where the widest tolerance would leave other checks failing", async () => {
    const run = changed(LINE, ({ predictions }, { x }) => ({
      predictions: predictions.map((value) => value * (x.length > 20 ? 1.5 : 1.0001)),
    }));
    const { results } = await runOn(targetWith(LINE, "", run));
    expect(results.filter(({ status }) => status === "fail").length).toBeGreaterThan(4);
    expect(results.filter(({ declare }) => declare)).toEqual([]);
  });
});

describe("findings", () => {
  it("keep two exceptions apart", async () => {
    const run = ({ x }) => {
      throw new Error(x[0].length > 1 ? `${x[0].length} features are too many` : "no second feature");
    };
    expect(await leadsOf(LINE, run)).toHaveLength(2);
  });

  it("give a fault that only hard data shows its own finding, after core's", async () => {
    const op = "gaussianBayes.fit";
    const underflow = await faultNamed(op, "underflow");
    const two = (rows) => rows.map((row) => row.slice(0, 2));
    const leads = await leadsOf(op, ({ x, y, queries }) => underflow.run({ x: two(x), y, queries: two(queries) }), {
      runs: 20,
    });
    expect(leads[0]).toMatchObject({ tier: "core", likelyCause: expect.stringMatching(/two .*features/) });
    expect(leads.slice(1).map(({ likelyCause }) => likelyCause)).toContain(underflow.mistake);
  });

  it("never let a cause from edge stand for a failure in core", () => {
    const failure = { op: LINE, status: "fail", failure: "wrong", field: "predictions" };
    const named = { ...failure, tier: "edge", likelyCause: "a tie", causes: [{ kind: "fault", name: "tie" }] };
    const findings = findingsOf({ results: [named, { ...failure, tier: "core" }] });
    expect(findings.map(({ lead }) => [lead.tier, lead.likelyCause])).toEqual([
      ["core", undefined],
      ["edge", "a tie"],
    ]);
  });

  it("leave the verdict to say that core passes", async () => {
    const op = "gaussianBayes.fit";
    const report = await runOn(faultyTarget(op, await faultNamed(op, "underflow")), { runs: 20 });
    expect(verdictLine(report)).toMatch(/^FAIL .*; core passes, and only (edge and )?numerics fails?;/);
  });
});
