import { expect, it } from "vitest";
import { ordinaryRows } from "../../../properties/generators/datasets.js";
import { expectNear, forDraws, frozen, roundTrip } from "../../testing/seeded.js";
import { dot, sum, transpose } from "../math/vectors.js";
import { fitScaler, scaleRows } from "./scaling.js";

it("gives the training columns a mean of 0 and a variance of 1, or the range from 0 to 1", () => {
  forDraws((draw) => {
    const x = frozen(ordinaryRows(draw, 12, 3));
    const columnsBy = (method) => transpose(scaleRows(roundTrip(fitScaler(x, method)), x));
    for (const values of columnsBy("standard")) expectNear([sum(values), dot(values, values)], [0, 12]);
    for (const values of columnsBy("minMax")) expect([Math.min(...values), Math.max(...values)]).toEqual([0, 1]);
  });
});

it("divides by m − 1 on request", () => {
  expect(fitScaler([[1], [3], [5]], "standard", { variance: "sample" })).toEqual({ shifts: [3], divisors: [2] });
});

it("sees that a column of tenths is constant", () => {
  expect(fitScaler([[0.1], [0.1], [0.1]], "standard")).toEqual({ shifts: [0.1], divisors: [1] });
});

it("names a bad argument", () => {
  expect(() => fitScaler([[1]], "robust")).toThrow(/^method:/);
  expect(() => fitScaler([[0], [1e-200]], "standard")).toThrow(/^x: .*underflow/);
  expect(() => scaleRows(fitScaler([[1]], "minMax"), [[1, 2]])).toThrow(/^queries\[0\]:/);
});
