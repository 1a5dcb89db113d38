import { describe, expect, it } from "vitest";
import { TooMuchWork } from "../core/judge.js";
import { suite } from "../suite.js";
import { reference } from "../targets.js";
import { CLI, temporaryProjects } from "../testing/project.js";
import { forDraws } from "../testing/seeded.js";
import { dataSuite } from "../verify/data/data-suite.js";
import { verify } from "../verify/run/run.js";
import { exitCodeOf, verdictLine } from "../verify/run/summary.js";
import { localSession } from "../verify/transport/local-session.js";

const rows = [];
forDraws((draw) => {
  const [size, year] = [draw.integer(300, 2000) / 10, draw.integer(1950, 2020)];
  const price = size * 3 + draw.integer(0, 999) / 10;
  rows.push([size, year, price.toFixed(2), price > 400 ? "dear" : "cheap", draw.pick(["north", "south"])]);
}, 120);
const csv = (table) => `size,year,price,band,side\n${table.map((row) => `${row}\n`).join("")}`;

const NEAREST = `export default { name: "nearest", version: "1", operations: { "knn.regress": { run({ x, y, k, queries }) {
  const distance = (row, query) => row.reduce((sum, value, j) => sum + Math.abs(value - query[j]), 0);
  const nearest = (query) => [...x.keys()].sort((a, b) => distance(x[a], query) - distance(x[b], query)).slice(0, k);
  return { predictions: queries.map((query) => nearest(query).reduce((sum, i) => sum + y[i], 0) / k) };
} } } };`;

const project = temporaryProjects()({ "houses.csv": csv(rows), "nearest.mjs": NEAREST });
const PRICE = ["--data", "houses.csv", "--predict", "price", "--ignore", "band", "side"];
const passed = ({ results }) => results.filter(({ status }) => status === "pass").map(({ op }) => op);

/** A run in this process, so that a test can see the requests and alter the suite. */
async function run(target, options, base = suite) {
  const data = `${project.folder}/houses.csv`;
  const own = await dataSuite(base, reference.operations, {
    data,
    predict: "price",
    ignore: ["band", "side"],
    ...options,
  });
  return own.annotate(await verify(own, () => localSession(target), options));
}

function spy(op, declaration = {}) {
  const inputs = [];
  const answer = (input) => inputs.push(input) && reference.operations[op].run(input);
  return { inputs, name: "spy", version: "1", operations: { [op]: { ...declaration, run: answer } } };
}

describe("--data", () => {
  it.each([
    [{}, ["leastSquares.fit", "knn.regress", "tree.regress", "kmeans.fit"], "knn.classify"],
    [{ predict: "band", ignore: ["side"] }, ["knn.classify", "gaussianBayes.fit", "tree.classify"], "knn.regress"],
    [{ ignore: ["band", "side", "year"] }, ["polynomial.fit"], "knn.classify"],
    [{ predict: "band", ignore: ["size", "year", "price"] }, ["categoricalBayes.fit"], "kmeans.fit"],
    [{ predict: undefined }, ["kmeans.fit"], "knn.regress"],
  ])("passes the reference on the operations that fit %j, and names the others", async (options, fitting, other) => {
    const report = await run(reference, options);
    expect(passed(report)).toEqual(expect.arrayContaining(fitting));
    expect(report.results.filter(({ status, op }) => status === "fail" || op === other)).toEqual([]);
    expect(report.results.filter(({ claim }) => !suite.claim(claim))).toEqual([]);
    expect(report.target.notes.at(-1)).toMatch(new RegExp(`^Not run on this data:.*${other}`, "s"));
  });

  it("sends every row as it is in the file, with the user's settings, at the numerics tier", async () => {
    const target = spy("knn.regress", { accepts: ["metric"] });
    const report = await run(target, { set: ["k=7", "metric=manhattan"] });
    const x = rows.map((row) => row.slice(0, 2));
    expect(target.inputs).toMatchObject([{ x, y: rows.map((row) => Number(row[2])), k: 7, metric: "manhattan" }]);
    expect(report.results).toMatchObject([{ status: "pass", tier: "numerics" }]);
    expect(report.target.notes.join()).not.toContain("Sampled");
  });

  it("cuts a failure down to rows of the file, names them and the cause, and replays it", () => {
    const { status, report, text } = project.verify("nearest.mjs", ...PRICE, "--set", "k=1");
    const [{ input, evidence, likelyCause }] = report.results;
    const numbers = /rows ([\d, ]+) of houses.csv/.exec(evidence)[1].split(", ");
    expect(status).toBe(1);
    expect(input.x).toHaveLength(2);
    expect(numbers.map((number) => rows[number - 2].slice(0, 2))).toEqual(input.x);
    expect(likelyCause).toMatch(/Manhattan|absolute/);
    const replay = /Replay: mlspec verify (.*)/.exec(text)[1].split(" ");
    expect(project.verify(...replay).report.results[0].input).toEqual(input);
  });

  it("says what was sampled, by the seed, with every class", async () => {
    project.write({ "rare.csv": csv(rows.map((row, i) => row.with(3, i === 77 ? "rare" : row[3]))) });
    const options = { data: `${project.folder}/rare.csv`, predict: "band", ignore: ["side"], rows: 10 };
    const target = spy("knn.classify");
    const report = await run(target, { ...options, seed: 1 });
    for (const seed of [1, 2]) await run(target, { ...options, seed });
    const [first, again, other] = target.inputs;
    expect(report.target.notes.join()).toContain("knn.classify: 10 of 120 rows (--rows raises this limit)");
    expect(verdictLine(report)).toMatch(/^PASS.*on a sample: knn.classify \(10 of 120 rows\)/);
    expect(again).toEqual(first);
    expect(other.x).not.toEqual(first.x);
    for (const { y } of target.inputs) expect(new Set(y)).toEqual(new Set(["cheap", "dear", "rare"]));
  });

  it.each([
    [40, "pass", "32 of 120 rows (with more, it is too large)"],
    [0, "skip", "undecided: it is too large"],
  ])("with a judge that takes %i rows, gives a %s and the reason", async (most, status, reason) => {
    const spec = suite.specs.get("leastSquares.fit");
    function judge(input, output, profile) {
      if (input.x.length > most) throw new TooMuchWork("it is too large");
      return spec.oracle.judge(input, output, profile);
    }
    const specs = new Map([[spec.op, { ...spec, oracle: { ...spec.oracle, judge } }]]);
    const report = await run(spy(spec.op), {}, { ...suite, specs });
    expect(report.results).toMatchObject([{ status }]);
    expect(JSON.stringify(report)).toContain(reason);
  });

  it.each([
    ["forest.classify", { predict: "band", ignore: ["side"] }],
    ["forest.regress", {}],
    ["network.classify", { predict: "band", ignore: ["side"] }],
  ])("never passes a constant from %s, whose chance leaves each prediction open", async (op, options) => {
    const constant = ({ y, queries }) => ({ predictions: queries.map(() => y[0]) });
    const codeOf = async (operation) =>
      exitCodeOf(await run({ name: "", version: "", operations: { [op]: operation } }, options));
    expect(await codeOf({ run: constant })).toBe(2);
    if (op === "network.classify") return;
    expect(await codeOf({ accepts: ["bootstrap"], run: constant })).toBe(1);
    expect(await codeOf({ accepts: ["bootstrap"], run: reference.operations[op].run })).toBe(0);
  });

  it.each([0, 1, 2, 3])("sends the one far row that a wrong fit hides behind, on seed %i", async (seed) => {
    const points = Array.from({ length: 40 }, (_, i) => `${i === 17 ? 99999 : i},${(i * i) % 7}\n`);
    project.write({ "far.csv": `x,y\n${points.join("")}` });
    const options = { data: `${project.folder}/far.csv`, predict: "y", ignore: [], set: ["degree=5"], seed };
    for (const [rows, sent] of [
      [undefined, 40],
      [16, 16],
    ]) {
      const target = spy("polynomial.fit");
      await run(target, { ...options, rows });
      expect(target.inputs).toMatchObject([{ x: { length: sent } }]);
      expect(target.inputs[0].x).toContain(99999);
    }
  });

  it("never exits 0 where no operation fits", () => {
    const { status, text } = project.verify(
      "nearest.mjs",
      "--data",
      "houses.csv",
      "--predict",
      "band",
      "--ignore",
      "side",
    );
    expect([status, text]).toEqual([2, expect.stringContaining("knn.regress: it predicts numbers")]);
  });

  it.each([
    [["--predict", "price"], "--predict needs --data"],
    [[...PRICE, "--set", "kk=3"], "Did you mean k"],
    [[...PRICE, "--set", "k=many"], "--set k=many fits no operation"],
    [[...PRICE, "--only", "knn.classify"], "knn.classify: it predicts classes"],
    [[...PRICE, "--report", "json=houses.csv"], "cannot write houses.csv"],
    [["reference", "oracle", ...PRICE], "one target at a time"],
    [[...PRICE, "--known", "known.json"], "cannot be used with"],
  ])("refuses %j", (args, cause) => {
    expect(project.mlspec("verify", ...args)).toEqual({ status: 2, text: expect.stringContaining(cause) });
  });

  it("takes a large file in a small heap", () => {
    project.write({ "large.csv": csv(Array.from({ length: 100_000 }, (_, i) => rows[i % rows.length])) });
    const args = ["verify", ...PRICE.with(1, "large.csv"), "--only", "leastSquares.fit"];
    const { status, text } = project.run(process.execPath, "--max-old-space-size=128", CLI, ...args);
    expect([status, text]).toEqual([0, expect.stringContaining("2,000 of 100,000 rows")]);
  });
});
