import { describe, expect, it } from "vitest";
import { awkwardRows, ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { single } from "../../../scripts/goldens/golden-cases.js";
import { LINKAGES } from "../../contract/clustering/hierarchical.js";
import { canonicalPartition } from "../../core/comparison.js";
import { profileOf } from "../../core/declaration.js";
import oracle from "../../oracle/clustering/hierarchical.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { squaredDistance, sum } from "../math/vectors.js";
import { agglomerativeClustering, clusterSse, cutMergeTree, divisiveClustering, mergeTree } from "./hierarchical.js";

function expectNested(finer, coarser) {
  expect(new Set(finer).size).toBe(new Set(coarser).size + 1);
  expect(coarser).toEqual(finer.map((label) => coarser[finer.indexOf(label)]));
}

describe("claim cluster.agglomerative", () => {
  it("makes rows − 1 merges whose cuts nest and whose heights never fall", () => {
    forDraws((draw) => {
      const x = draw.pick([ordinaryRows, awkwardRows])(draw, draw.integer(2, 12), 2);
      const merges = roundTrip(mergeTree(frozen(x), draw.pick(LINKAGES)));
      expect([merges.length, merges.at(-1).size]).toEqual([x.length - 1, x.length]);
      for (let k = 1; k < x.length; k++) expectNested(cutMergeTree(merges, k + 1), cutMergeTree(merges, k));
      const heights = merges.map(({ height }) => height);
      expectNear(
        heights,
        heights.toSorted((a, b) => a - b),
        1e-14,
      );
    });
  });

  it("raises the SSE by half the square of each Ward height", () => {
    forDraws((draw) => {
      const x = ordinaryRows(draw, 10, 3);
      expectNear(sum(mergeTree(x, "ward").map(({ height }) => height ** 2 / 2)), clusterSse(x));
    });
  });
});

describe("claim cluster.divisive", () => {
  it("splits one cluster for each further k, and never raises the SSE", () => {
    forDraws((draw) => {
      const [x, seed] = [frozen(draw.pick([ordinaryRows, awkwardRows])(draw, 8, 2)), draw.seed()];
      const levels = listOf(8, (splits) => divisiveClustering(x, splits + 1, seed));
      for (let k = 1; k < 8; k++) {
        expectNested(levels[k].labels, levels[k - 1].labels);
        expect(levels[k].sse).toBeLessThanOrEqual(levels[k - 1].sse + 1e-9);
      }
    }, 40);
  });
});

describe("the judge of ties", () => {
  function linkageDistance(linkage, a, b) {
    if (linkage === "ward") return Math.sqrt(Math.abs(2 * (clusterSse([...a, ...b]) - clusterSse(a) - clusterSse(b))));
    const all = a.flatMap((p) => b.map((q) => Math.sqrt(squaredDistance(p, q))));
    return { single: Math.min(...all), complete: Math.max(...all), average: sum(all) / all.length }[linkage];
  }

  /** Every cut that the definition allows, with no shortcut. */
  function cutsFrom(labels, input) {
    const names = [...new Set(labels)];
    if (names.length === input.k) return [String(canonicalPartition(labels))];
    const rowsOf = (name) => input.x.filter((_, i) => labels[i] === name);
    const pairs = names.flatMap((a, at) => names.slice(0, at).map((b) => [a, b]));
    const distances = pairs.map(([a, b]) => linkageDistance(input.linkage, rowsOf(a), rowsOf(b)));
    return pairs
      .filter((_, at) => distances[at] <= Math.min(...distances) + 1e-6)
      .flatMap(([a, b]) =>
        cutsFrom(
          labels.map((label) => (label === a ? b : label)),
          input,
        ),
      );
  }

  it("passes exactly the cuts that trying every order of tied merges gives", () => {
    forDraws((draw) => {
      const input = { x: awkwardRows(draw, 6, 2), linkage: draw.pick(LINKAGES), k: draw.integer(2, 3) };
      const allowed = new Set(cutsFrom([...input.x.keys()], input));
      const candidates = listOf(input.k ** 5, (code) => listOf(6, (i) => Math.floor(code / input.k ** i) % input.k));
      const passed = candidates.filter(
        (labels) => oracle["agglomerative.fit"].judge(input, { labels }, profileOf({})).status === "pass",
      );
      expect(new Set(passed.map((labels) => String(canonicalPartition(labels))))).toEqual(allowed);
    }, 60);
  });
});

describe("extremes", () => {
  it.each(LINKAGES)("merges a thousand equal rows at height zero by %s linkage", (linkage) => {
    const { labels, heights } = agglomerativeClustering(new Array(1000).fill([1]), linkage, 3);
    expect([new Set(labels).size, new Set(heights)]).toEqual([3, new Set([0])]);
  });

  it("splits a hundred thousand equal rows", () => {
    const { labels, sse } = divisiveClustering(new Array(100_000).fill([1]), 3);
    expect([new Set(labels).size, sse]).toEqual([3, 0]);
  });

  it("has nothing to merge in one row", () => {
    expect(agglomerativeClustering([[1]], "ward", 1)).toEqual({ labels: [0], heights: [] });
  });
});

describe("bad input", () => {
  const x = single(0, 1);
  it.each([
    [() => mergeTree([], "single"), "x: must not be empty"],
    [() => mergeTree(x, "centroid"), 'linkage: is "centroid", but must be "single" or'],
    [
      () => mergeTree(new Array(20_001).fill([0]), "single"),
      "x: has 20001 rows, but the table of distances holds at most 20000",
    ],
    [() => agglomerativeClustering(x, "single", 3), "k: is 3, but must be an integer from 1 to 2"],
    [() => divisiveClustering([[0], [Number.NaN]], 1), "x[1][0]: is NaN, not a finite number"],
    [() => mergeTree(single(0, 1e200), "single"), "x: holds numbers so far apart that their squares overflow"],
    [() => mergeTree(single(0, 1e-200), "ward"), "x: holds numbers so close that their squares underflow"],
    [() => divisiveClustering(single(0, 1e200), 1), "x: holds numbers so far apart"],
    [() => divisiveClustering(x, 0), "k: is 0, but must be an integer from 1 to 2"],
    [() => divisiveClustering(x, 2, -1), "seed: is -1"],
    [() => mergeTree(new Array(20_000).fill([0]), "median"), 'linkage: is "median"'],
  ])("is refused by name and cause: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
