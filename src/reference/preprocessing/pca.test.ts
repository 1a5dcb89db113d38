import { expect, it } from "vitest";
import { ordinaryRows } from "../../../properties/generators/datasets.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { squaredDistance, sum } from "../math/vectors.js";
import { eigenpairs } from "./jacobi.js";
import { fitPca, pcaReconstructions, pcaScores } from "./pca.js";

it("finds the eigenvalues 2 + √2, 2 and 2 − √2 of a second difference", () => {
  const values = eigenpairs(
    frozen([
      [2, -1, 0],
      [-1, 2, -1],
      [0, -1, 2],
    ]),
  ).map(({ value }) => value);
  expectNear(values, [2 + Math.SQRT2, 2, 2 - Math.SQRT2], 1e-15);
});

it("loses in reconstruction just the variance of the components that it drops", () => {
  forDraws((draw) => {
    const [x, k] = [frozen(ordinaryRows(draw, 9, 4)), draw.integer(1, 4)];
    const model = roundTrip(fitPca(x, k));
    const errors = pcaReconstructions(model, pcaScores(model, x)).map((row, i) => squaredDistance(row, x[i]));
    expectNear(sum(errors) / 9, sum(fitPca(x, 4, { variance: "population" }).variances.slice(k)));
  });
});

it("names a bad argument", () => {
  expect(() => fitPca([[1, 2]], 1)).toThrow(/^x:/);
  expect(() => fitPca([[1], [2]], 2)).toThrow(/^k:/);
  expect(() => pcaScores(fitPca([[1], [2]], 1), [[1, 2]])).toThrow(/^queries\[0\]:/);
  expect(() => pcaReconstructions(fitPca([[1], [2]], 1), [[1, 2]])).toThrow(/^scores\[0\]:/);
});
