import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { awkwardData, LABELS, line, ordinaryData, REALS } from "../../../properties/trees/tree-data.js";
import { forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import leastSquares from "../linear/least-squares.js";
import { classificationTree, describeTree, predictWithTree, regressionTree, treeRules } from "./trees.js";

describe("claim tree.fits", () => {
  it("fits any consistent data, through splits that never lose", () => {
    forDraws((draw) => {
      const { x, y: noise } = awkwardData(draw, LABELS);
      const y = x.map((row) => noise[x.findIndex((other) => String(other) === String(row))]);
      for (const criterion of ["gini", "entropy"]) {
        const tree = classificationTree(x, y, { criterion });
        expect(predictWithTree(tree, x)).toEqual(y);
        expect(tree.nodes.filter(({ gain }) => gain < -1e-12)).toEqual([]);
      }
    });
  });
});

describe("claim tree.interpretable", () => {
  const TESTS = { "<=": (a, b) => a <= b, ">": (a, b) => a > b, "==": (a, b) => a === b, "!=": (a, b) => a !== b };

  it("has exactly one rule for each row, which gives its prediction", () => {
    forDraws((draw) => {
      const { x, y, queries } = ordinaryData(draw, REALS);
      const tree = regressionTree(x, y, { categorical: draw.pick([[], [0]]) });
      const rules = treeRules(tree);
      const isMet = (row, { conditions }) =>
        conditions.every(({ feature, test, value }) => TESTS[test](row[feature], value));
      const fired = queries.map((row) => rules.filter((rule) => isMet(row, rule)).map(({ prediction }) => prediction));
      expect(fired).toEqual(predictWithTree(tree, queries).map((prediction) => [prediction]));
    });
  });

  it("spells a lone leaf, and categories", () => {
    expect(describeTree(regressionTree([[1], [1]], [2, 3]))).toEqual(["always 2.5"]);
    const tree = classificationTree([[0], [1], [2]], ["a", "b", "a"], { categorical: [0] });
    expect(describeTree(tree)).toEqual(['if x[0] == 1 then "b"', 'if x[0] != 1 then "a"']);
  });

  it("leaves out a condition that a later one implies", () => {
    const [x, y] = [
      [[0], [1], [2]],
      [0, 10, 11],
    ];
    expect(describeTree(regressionTree(x, y))).toEqual([
      "if x[0] <= 0.5 then 0",
      "if x[0] > 0.5 and x[0] <= 1.5 then 10",
      "if x[0] > 1.5 then 11",
    ]);
    expect(describeTree(regressionTree(x, y, { categorical: [0] }))).toEqual([
      "if x[0] == 0 then 0",
      "if x[0] == 1 then 10",
      "if x[0] != 0 and x[0] != 1 then 11",
    ]);
  });
});

describe("claim tree.categorical", () => {
  it("does worse than a linear model on a boundary that depends on every pixel", () => {
    forDraws((draw) => {
      const [x, queries] = listOf(2, () => listOf(200, () => listOf(16, () => draw.integer(-128, 127))));
      const signOf = (row) => (row.reduce((a, b) => a + b) > 0 ? 1 : -1);
      const hits = (scores) => queries.filter((row, i) => scores[i] * signOf(row) > 0).length;
      const y = x.map(signOf);
      const linear = leastSquares["leastSquares.fit"].run({ x, y, queries }).predictions;
      expect(hits(predictWithTree(classificationTree(x, y), queries))).toBeLessThan(hits(linear) - 20);
    }, 3);
  });
});

describe("a tree", () => {
  it("is grown, saved and read as rules at 10,000 levels", () => {
    const { x, y } = line(listOf(10_001, (i) => i % 2));
    const tree = roundTrip(classificationTree(x, y));
    const depths = [0];
    for (const [i, { left }] of tree.nodes.entries()) if (left) depths.push(depths[i] + 1, depths[i] + 1);
    expect(depths.at(-1)).toBe(10_000);
    expect(predictWithTree(tree, x.slice(-50))).toEqual(y.slice(-50));
    expect(describeTree(tree).at(-2)).toBe("if x[0] > 9998.5 and x[0] <= 9999.5 then 1");
  }, 60_000);

  it("is plain JSON, and leaves frozen input alone", () => {
    forDraws((draw) => {
      const { x, y } = frozen(ordinaryData(draw, LABELS));
      const tree = classificationTree(x, y);
      expect(roundTrip(tree)).toEqual(tree);
    }, 20);
  });

  it("takes the first of equally good features and cuts, and the least of equally common labels", () => {
    const tree = classificationTree(
      [
        [0, 0],
        [1, 1],
        [2, 2],
      ],
      ["b", "a", "b"],
      { maxDepth: 1 },
    );
    expect(describeTree(tree)).toEqual(['if x[0] <= 0.5 then "b"', 'if x[0] > 0.5 then "a"']);
  });

  it("tries a node's last category when the next node begins with the same one", () => {
    const [x, y] = [
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
      ],
      [0, 0, 1, 100],
    ];
    expect(predictWithTree(regressionTree(x, y, { categorical: [0], maxDepth: 2 }), x)).toEqual(y);
  });

  it("holds no −0, which JSON would turn into 0", () => {
    const tree = classificationTree([[-0], [1]], [0, 1], { categorical: [0] });
    expect(roundTrip(tree)).toEqual(tree);
  });

  it.each([1e-130, 1e130])("takes targets of size %d", (size) => {
    expect(predictWithTree(regressionTree([[0], [1]], [0, size]), [[0], [1]])).toEqual([0, size]);
  });

  it("is one leaf on 200,000 equal rows", () => {
    const x = listOf(200_000, () => [1]);
    expect(
      regressionTree(
        x,
        x.map((_, i) => i % 2),
      ).nodes,
    ).toEqual([{ prediction: 0.5 }]);
  });

  it.each([
    [1.6e308, 1.7e308],
    [1 + Number.EPSILON, 1 + 2 * Number.EPSILON],
  ])("splits between %d and %d", (low, high) => {
    const x = [[low], [high]];
    expect(predictWithTree(classificationTree(x, [0, 1]), x)).toEqual([0, 1]);
  });

  it.each([
    ["y: has length 1", () => classificationTree([[0], [1]], [0])],
    ["x[1][0]: is NaN", () => regressionTree([[0], [Number.NaN]], [0, 1])],
    ["y: has a largest size of 1e+200", () => regressionTree([[0], [1]], [0, 1e200])],
    ["maxDepth: is 0", () => regressionTree([[0]], [0], { maxDepth: 0 })],
    ["categorical[0]: is 1", () => regressionTree([[0]], [0], { categorical: [1] })],
    ['criterion: is "gain"', () => classificationTree([[0]], [0], { criterion: "gain" })],
    ["queries[0]: has length 2", () => predictWithTree(regressionTree([[0]], [0]), [[0, 1]])],
    ["featureNames: has length 2", () => describeTree(regressionTree([[0]], [0]), ["a", "b"])],
    ["y: has a largest size of 1e-200", () => regressionTree([[0], [1]], [0, 1e-200])],
    ["y[1]: is NaN", () => regressionTree([[0], [1]], [0, Number.NaN])],
  ])("refuses bad input with %s", (message, call) => {
    expect(call).toThrow(message);
  });
});
