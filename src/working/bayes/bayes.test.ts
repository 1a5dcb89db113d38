import { expect, it } from "vitest";
import { stagesHeld, workedLines } from "../../testing/worked-examples.js";

const input = { x: [[1], [3], [6], [10]], y: [0, 0, 1, 1], queries: [[4]] };

it("works a Gaussian class's variance and density", async () => {
  const lines = await workedLines("gaussianBayes.fit", input, {
    conventions: { variance: "sample", varianceFloor: 0 },
  });
  expect(lines).toContain("feature 0 is [6, 10]: mean 8, variance = 8 / 1 = 8");
  // −½ ln 4π = −1.26551
  expect(lines).toContain("ln P(feature 0 = 4 | class 0) = -1.26551… − 4 / 4 = -2.26551…");
});

it("works smoothed counts", async () => {
  const categorical = await workedLines("categoricalBayes.fit", {
    x: [["r"], ["g"], ["r"]],
    y: [0, 0, 1],
    queries: [["g"]],
  });
  expect(categorical).toContain('P(feature 0 = "g" | class 1) = (0 + 1) / (1 + 1 · 2) = 1/3');
  expect(categorical).toContain("e^score = [1/3, 1/9], and divided by their sum: [0.75, 0.25]");
  // ½ · 0.6 · 0.4², and ½ · 0.2 · 0.8²
  const multinomial = await workedLines("multinomialBayes.fit", {
    x: [
      [2, 1],
      [0, 3],
    ],
    y: [0, 1],
    queries: [[1, 2]],
  });
  expect(multinomial).toContain("e^score = [0.048, 0.064], and divided by their sum: [3/7, 4/7]");
});

it.each([
  [
    [0.2, 0.1],
    [false, true],
  ],
  [
    [0.3, 0.7],
    [true, false],
  ],
  [
    [Number.NaN, 1],
    [false, undefined],
  ],
])("finds the broken stage where class 0 is predicted from %j", async (row, held) => {
  const output = { predictions: [0], classes: [0, 1], probabilities: [row] };
  expect(await stagesHeld("gaussianBayes.fit", input, output)).toEqual(held);
});
