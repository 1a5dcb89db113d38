import { expect, it } from "vitest";
import { stagesHeld, workedLines } from "../../testing/worked-examples.js";

const x = [[1], [3], [8]];

it("works a round of k-means", async () => {
  const lines = await workedLines("kmeans.fit", { x, k: 2, centers: [[0], [9]] });
  expect(lines).toContain("x[1] = [3] has squared distances [9, 36], so it joins cluster 0");
  expect(lines).toContain("centre 0 = the sum of its rows / their number = [4] / 2 = [2]");
  expect(lines.at(-1)).toBe("SSE = Σ ‖row − its centre‖² = Σ [1, 1, 0] = 2");
});

it("works merges and splits", async () => {
  const merges = await workedLines("agglomerative.fit", { x, k: 2, linkage: "average" });
  expect(merges).toContain("d([0, 1], [2]) = mean [7, 5] = 6");
  const splits = await workedLines("divisive.fit", { x, k: 2 });
  expect(splits).toContain("rows [0, 1, 2] have mean [4] and SSE = Σ ‖row − mean‖² = 26");
});

it.each([
  ["kmeans.fit", {}, { labels: [0, 1, 1], centers: [[1], [5.5]], sse: 12.5 }, [false, true, true]],
  ["kmeans.fit", {}, { labels: [0, 0, 1], centers: [[1], [8]], sse: 2 }, [true, false, false]],
  ["kmeans.fit", {}, { labels: [0, 0, 1], centers: [[Number.NaN], [8]], sse: 2 }, [undefined, false, undefined]],
  ["kmeans.fit", { maxIterations: 1 }, { labels: [0, 1, 1], centers: [[1], [5.5]] }, [undefined, true, undefined]],
  ["agglomerative.fit", {}, { labels: [0, 0, 1], heights: [5, 2] }, [true, false, true]],
  ["agglomerative.fit", {}, { labels: [0, 1, 2], heights: [2] }, [false, true, false]],
  ["divisive.fit", {}, { labels: [7, 7, 3], sse: 4 }, [true, false]],
  ["divisive.fit", {}, { labels: [0, 0, 0], sse: 26 }, [false, true]],
])("finds the broken stage of %s %j in %j", async (op, options, output, held) => {
  expect(await stagesHeld(op, { x, k: 2, ...options }, output)).toEqual(held);
});
