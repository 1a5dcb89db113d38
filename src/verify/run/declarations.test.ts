import { describe, expect, it } from "vitest";
import { admit } from "../../core/admit.js";
import { profileOf } from "../../core/declaration.js";
import { judge } from "../../core/judge.js";
import { suite } from "../../suite.js";
import { readDescription } from "./description.js";
import { tightened } from "./scoring.js";
import { looseningsOf } from "./summary.js";

const described = (op, declaration) => readDescription({ operations: { [op]: declaration } }, suite);
const profileFor = (op, declaration) => profileOf(suite.specs.get(op).contract, declaration);
const statusOf = (op, input, output, declaration) =>
  judge(suite.specs.get(op), input, output, profileFor(op, declaration)).verdict.status;

describe("a declaration with no effect", () => {
  it.each([
    ["knn.classify", { tolerance: 1e-2 }, "tolerance has"],
    ["svm.fit", { tolerance: 1e-3 }, "tolerance has"],
    ["leastSquares.fit", { labels: "indices" }, "labels have"],
    ["split.kFold", { precision: "float32" }, "precision has"],
    ["knn.regress", { limits: { classes: 2 } }, "limit on classes has"],
    ["polynomial.fit", { limits: { features: { least: 2 } } }, "limit on features has"],
  ])("on %s, as %j, is noted and not listed", (op, declaration, words) => {
    const { operations, notes } = described(op, declaration);
    expect(looseningsOf(operations[op])).toEqual([]);
    expect(notes).toEqual([`the declared ${words} no effect on ${op}`]);
  });

  it("leaves the others in place", () => {
    const { operations } = described("knn.regress", { limits: { degree: 1, k: { least: 2, most: 5 }, rows: 9 } });
    expect(looseningsOf(operations["knn.regress"])).toEqual(["k at least 2", "rows at most 9", "k at most 5"]);
  });
});

describe("a tolerance", () => {
  it("applies to least squares only once it is declared", () => {
    const input = { x: [[0], [1]], y: [0, 1], queries: [[1]] };
    const statuses = [{}, { tolerance: 1e-6 }, { tolerance: 1e-3 }].map((declaration) =>
      statusOf("leastSquares.fit", input, { predictions: [1.0001] }, declaration),
    );
    expect(statuses).toEqual(["fail", "fail", "pass"]);
  });

  it.each([
    ["leastSquares.fit", 1e-6, true],
    ["logistic.fit", 1e-6, false],
    ["logistic.fit", 1e-2, true],
  ])("on %s of %d is listed, and loosens a score: %s", (op, tolerance, loosens) => {
    const target = described(op, { tolerance });
    expect(looseningsOf(target.operations[op])).toEqual([`tolerance ${tolerance}`]);
    expect(op in tightened(target, [], suite).operations).toBe(loosens);
  });
});

describe("a lower limit", () => {
  it.each(["rows", "features", "classes", "k"])("on %s keeps smaller inputs back", (name) => {
    const x = [0, 1].map((value) => [value, value]);
    const input = { x, y: [0, 1], k: 2, queries: x };
    const { contract } = suite.specs.get("knn.classify");
    const admitted = (least) => admit(contract, input, profileOf(contract, { limits: { [name]: { least } } }));
    expect([admitted(2), admitted(3)]).toEqual([{ input }, { reason: `is below the declared limit on ${name} (3)` }]);
  });

  it.each([
    [{ least: 3, most: 2 }, /least is more than most/],
    [{ min: 3 }, /least/],
  ])("of %j is an error", (rows, message) => {
    expect(() => described("knn.classify", { limits: { rows } })).toThrow(message);
  });
});

describe("an epsilon", () => {
  it("may lower precision a little, and not raise it", () => {
    const input = { actual: [1, 0], predicted: [1, 1], positive: 1 };
    const statuses = [-3e-7, -1e-7, 1e-7].map((shift) =>
      statusOf("metrics.binary", input, { precision: 0.5 + shift }, { conventions: { epsilon: 1e-7 } }),
    );
    expect(statuses).toEqual(["fail", "pass", "fail"]);
  });

  it("is an error where it could hide a bug", () => {
    expect(() => described("metrics.binary", { conventions: { epsilon: 0.01 } })).toThrow(/at most/);
  });
});
