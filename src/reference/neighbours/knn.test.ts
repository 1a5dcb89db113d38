import { describe, expect, it } from "vitest";
import { listOf } from "../../../properties/generators/draw.js";
import { ordinarySearch, tiedSearch } from "../../../properties/neighbours/neighbours.js";
import { single } from "../../../scripts/goldens/golden-cases.js";
import { profileOf } from "../../core/declaration.js";
import oracle, { allowedLabels } from "../../oracle/neighbours/knn.js";
import { forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { squaredDistance } from "../math/vectors.js";
import { knnClassify, knnRegress, nearestNeighbours } from "./knn.js";

describe("claim knn.neighbours", () => {
  it("leaves out no row that is strictly nearer, by the distance or by its square", () => {
    forDraws((draw) => {
      const { x, k, queries } = ordinarySearch(draw);
      const [chosen] = nearestNeighbours(x, k, queries);
      const distances = x.map((row) => Math.sqrt(squaredDistance(row, queries[0])));
      expect(new Set(chosen).size).toBe(k);
      expect(chosen.map((i) => distances[i])).toEqual(distances.toSorted((a, b) => a - b).slice(0, k));
    });
  });
});

describe("claim knn.no-training", () => {
  it("needs only the data, which may be frozen or saved as JSON", () => {
    const { x, y } = frozen(roundTrip({ x: single(0.1, 0.7, 0.3), y: ["__proto__", "", "b"] }));
    expect(knnClassify(x, y, 1, x)).toEqual(y);
  });
});

describe("the judge of ties", () => {
  it("allows exactly the labels and means that trying every set of k rows gives", () => {
    const profile = profileOf({});
    forDraws((draw) => {
      const search = tiedSearch(draw);
      const [x, query] = [search.x.slice(0, 8), search.queries[0]];
      const input = { x, y: x.map(() => draw.integer(0, 3)), k: Math.min(search.k, x.length), queries: [query] };
      const distances = x.map((row) => squaredDistance(row, query));
      const choices = listOf(1 << x.length, (mask) => [...x.keys()].filter((i) => (mask >> i) & 1))
        .filter((set) => set.length === input.k)
        .filter((set) => distances.every((far, j) => set.includes(j) || set.every((i) => distances[i] <= far)))
        .map((set) => set.map((i) => input.y[i]));
      const winners = choices.flatMap((labels) => {
        const votes = labels.map((name) => labels.filter((label) => label === name).length);
        return labels.filter((_, i) => votes[i] === Math.max(...votes));
      });
      expect(new Set(allowedLabels(input, profile)[0])).toEqual(new Set(winners));
      const totals = choices.map((targets) => targets.reduce((a, b) => a + b));
      for (let total = -1; total <= 3 * input.k + 1; total++) {
        const { status } = oracle["knn.regress"].judge(input, { predictions: [total / input.k] }, profile);
        expect(status).toBe(totals.includes(total) ? "pass" : "fail");
      }
    }, 200);
  });
});

describe("extremes", () => {
  it("takes a million equal rows, and a k in the hundreds of thousands", () => {
    const x = new Array(1_000_000).fill([1]);
    const y = x.map((_, i) => i % 2);
    expect(knnRegress(x, y, 200_000, [[0]])).toEqual([0.5]);
  });

  it.each([1e-200, 1e-160, 1e200])("ranks rows in a unit of %d, whose square is out of range", (unit) => {
    // The distances are 6, 5 and 4.5 units. By Manhattan distance the second row would be the farthest.
    const x = [
      [6 * unit, 0],
      [-3 * unit, 4 * unit],
      [0, 4.5 * unit],
    ];
    expect(nearestNeighbours(x, 3, [[0, 0]])).toEqual([[2, 1, 0]]);
  });

  it("ranks tiny distances beside a far outlier", () => {
    expect(nearestNeighbours(single(1e308, 2e-200, 1e-200, 1), 3, [[0]])).toEqual([[2, 1, 3]]);
  });

  it("refuses a neighbour's distance, or a sum of targets, that overflows", () => {
    expect(() => nearestNeighbours(single(1.5e308, 1e308), 1, [[-1e308]])).toThrow("x: is so far from a query");
    expect(() => knnRegress(single(0, 1), [-1e308, 1e308], 2, [[0]])).toThrow("y: is so large that a sum overflows");
  });

  it("gives a tied vote to the label with the nearest row", () => {
    expect(knnClassify(single(4, 3, 2, 1), ["b", "a", "a", "b"], 4, single(0, 2.4))).toEqual(["b", "a"]);
  });
});

describe("bad input", () => {
  const x = single(0, 1);
  it.each([
    [() => knnClassify([], [], 1, x), "x: must not be empty"],
    [() => knnClassify(x, [0, 1], 3, x), "k: is 3, but must be an integer from 1 to 2"],
    [() => knnClassify(x, [0, 1], 0, x), "k: is 0"],
    [() => knnClassify(x, [0], 1, x), "y: has length 1, but 2 is needed"],
    [() => knnClassify(x, [0, "a"], 1, x), 'y[1]: is "a", but labels must be all integers or all strings'],
    [() => knnClassify(x, [0, 1], 1, [[0, 0]]), "queries[0]: has length 2, but 1 is needed"],
    [() => knnRegress(x, [0, Number.NaN], 1, x), "y[1]: is NaN, not a finite number"],
    [() => knnRegress(x, [0, 1], 1, x, "cosine"), 'metric: is "cosine", but must be "euclidean" or "manhattan"'],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
