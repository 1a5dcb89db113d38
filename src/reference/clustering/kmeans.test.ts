import { describe, expect, it } from "vitest";
import { ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { expectNear, forDraws } from "../../testing/seeded.js";
import { squaredDistance } from "../math/vectors.js";
import {
  assignToCenters,
  kMeans,
  kMeansPlusPlusCenters,
  lloyd,
  randomCenters,
  sumOfSquaredErrors,
  updateCenters,
} from "./kmeans.js";

const corners = [
  [0, 0],
  [0, 2],
  [4, 0],
  [4, 2],
];
const single = (...values) => values.map((value) => [value]);

describe("claim distance.squared", () => {
  it("is symmetric, positive between different points, and ranks as Euclidean distance does", () => {
    forDraws((draw) => {
      const [a, b, c] = ordinaryRows(draw, 3, 3);
      const euclidean = (p, q) => Math.hypot(...p.map((value, j) => value - q[j]));
      expect(squaredDistance(a, b)).toBe(squaredDistance(b, a));
      expect(squaredDistance(a, a)).toBe(0);
      expect(squaredDistance(a, b) > 0).toBe(String(a) !== String(b));
      if (squaredDistance(a, b) < squaredDistance(a, c)) expect(euclidean(a, b)).toBeLessThan(euclidean(a, c));
    });
  });

  it("is no metric: on 0, 1, 2 the direct way is longer than the detour", () => {
    expect([squaredDistance([0], [2]), squaredDistance([0], [1]) + squaredDistance([1], [2])]).toEqual([4, 2]);
  });
});

describe("claim cluster.similarity-matters", () => {
  it("gives the origin to (3, 3), which Manhattan distance puts at 6 against 5", () => {
    expect(
      assignToCenters(
        [[0, 0]],
        [
          [5, 0],
          [3, 3],
        ],
      ),
    ).toEqual([1]);
  });

  it("groups the same rows otherwise at another k", () => {
    const x = single(0, 1, 10, 11, 30);
    expect(lloyd(x, single(0, 30)).labels).toEqual([0, 0, 0, 0, 1]);
    expect(lloyd(x, single(0, 10, 30)).labels).toEqual([0, 0, 1, 1, 2]);
  });
});

describe("claim kmeans.init", () => {
  it.each([randomCenters, kMeansPlusPlusCenters])("%o takes distinct rows, the same for the same seed", (start) => {
    const x = single(1, 1, 1, 5, 5, 9);
    for (let seed = 0; seed < 50; seed++) {
      expect(start(x, 3, seed).flat().sort()).toEqual([1, 5, 9]);
      expect(start(x, 2, seed)).toEqual(start(x, 2, seed));
    }
  });

  it("draws k-means++'s second centre in proportion to squared distance", () => {
    // From a corner the others are at 4, 16 and 20, so the same side is drawn one time in 10. 0.03 is 6 deviations.
    const sameSide = listOf(4000, (seed) => kMeansPlusPlusCenters(corners, 2, seed)).filter(([a, b]) => a[0] === b[0]);
    expect(Math.abs(sameSide.length / 4000 - 0.1)).toBeLessThan(0.03);
  });
});

describe("claim kmeans.update", () => {
  it("leaves any other centre worse by the cluster's size times its squared distance from the mean", () => {
    forDraws((draw) => {
      const [other, ...x] = ordinaryRows(draw, draw.integer(2, 9), 2);
      const labels = x.map(() => 0);
      const [mean] = updateCenters(x, labels, [other]);
      const excess = sumOfSquaredErrors(x, labels, [other]) - sumOfSquaredErrors(x, labels, [mean]);
      expectNear(excess, x.length * squaredDistance(other, mean));
    });
  });

  it("can empty a cluster that started on a row, which then keeps its centre", () => {
    const { labels, centers } = lloyd(single(0, 1, 10, 11, 12, 20), single(0, 1, 20));
    expect(labels).toEqual([0, 0, 2, 2, 2, 2]);
    expect(centers).toEqual(single(0.5, 5.5, 13.25));
  });
});

describe("claim kmeans.sse-never-increases", () => {
  it("holds for each half of a round", () => {
    forDraws((draw) => {
      const x = ordinaryRows(draw, 12, 2);
      const start = ordinaryRows(draw, 3, 2);
      const labels = assignToCenters(x, start);
      const assigned = sumOfSquaredErrors(x, labels, start);
      expect(assigned).toBeLessThanOrEqual(
        sumOfSquaredErrors(
          x,
          x.map(() => draw.integer(0, 2)),
          start,
        ),
      );
      expect(sumOfSquaredErrors(x, labels, updateCenters(x, labels, start))).toBeLessThanOrEqual(assigned + 1e-9);
    });
  });
});

describe("claim kmeans.restarts", () => {
  it("never does worse with more restarts", () => {
    forDraws((draw) => {
      const [x, seed] = [ordinaryRows(draw, 15, 2), draw.seed()];
      const errors = [1, 2, 3, 6].map((restarts) => kMeans(x, 4, { restarts, seed }).sse);
      expect(errors).toEqual(errors.toSorted((a, b) => b - a));
    }, 30);
  });

  it("keeps the earlier of two runs that are equally good", () => {
    const x = single(0, 10);
    for (let seed = 0; seed < 10; seed++) expect(kMeans(x, 2, { restarts: 5, seed })).toEqual(kMeans(x, 2, { seed }));
  });

  it("fails from one random start in 3, and from two in 9", () => {
    // The margins are 6 standard deviations.
    const isBad = listOf(6000, (seed) => lloyd(corners, randomCenters(corners, 2, seed)).sse === 16);
    const bothBad = listOf(3000, (pair) => isBad[2 * pair] && isBad[2 * pair + 1]);
    expect(Math.abs(isBad.filter(Boolean).length / 6000 - 1 / 3)).toBeLessThan(0.037);
    expect(Math.abs(bothBad.filter(Boolean).length / 3000 - 1 / 9)).toBeLessThan(0.035);
  });
});

it("clusters a million rows that are all equal", () => {
  expect(
    kMeans(
      listOf(1_000_000, () => [0.1]),
      2,
    ),
  ).toMatchObject({ centers: [[0.1], [0.1]], sse: 0 });
});

it.each([1e-130, 1e130])("finds the same clusters in a unit of %d", (unit) => {
  const { labels, centers, sse } = lloyd(single(0, unit, 10 * unit, 11 * unit), single(0, unit));
  expectNear([labels, centers.map(([value]) => value / unit), sse / unit ** 2], [[0, 0, 1, 1], [0.5, 10.5], 1]);
});

it("takes a number that is too small to matter beside the others", () => {
  expect(lloyd(single(0, 1e-300, 4), single(0, 4)).labels).toEqual([0, 0, 1]);
});

describe("bad input", () => {
  it.each([
    [() => kMeans([], 1), "x: must not be empty"],
    [() => kMeans([[1, 2], [3]], 1), "x[1]: has length 1, but 2 is needed"],
    [() => kMeans([[1], [Number.NaN]], 1), "x[1][0]: is NaN, not a finite number"],
    [() => kMeans(corners, 0), "k: is 0, but must be an integer from 1 to 4"],
    [() => kMeans(corners, 5), "k: is 5, but must be an integer from 1 to 4"],
    [() => kMeans(corners, 2, { centers: [[0, 0]] }), "centers: has length 1, but 2 is needed"],
    [() => lloyd(corners, [[0]]), "centers[0]: has length 1, but 2 is needed"],
    [() => kMeans(corners, 1, { centers: [[0]] }), "centers[0]: has length 1, but 2 is needed"],
    [() => kMeans(corners, 1, { centers: [[0, 0]], restarts: 2 }), "restarts: cannot be combined with centers"],
    [() => kMeans(corners, 2, { maxIterations: 0 }), "maxIterations: is 0, but must be an integer of at least 1"],
    [() => kMeans(corners, 2, { restarts: 0 }), "restarts: is 0"],
    [() => kMeans(corners, 2, { seed: -1 }), "seed: is -1"],
    [() => randomCenters(single(1, 1), 2, 0), "k: is 2, but x holds only 1 distinct rows"],
    [() => kMeans(single(0, 1e200, 5e200), 2), "x: holds numbers so far apart that their squares overflow"],
    [() => kMeans(single(0, 1e-200, 5e-200), 2), "x: holds numbers so close that their squares underflow"],
    [() => lloyd(single(0, 1), single(2e200, 1e200)), "centers: holds numbers so far apart"],
    [() => lloyd([], [[0]]), "x: must not be empty"],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
