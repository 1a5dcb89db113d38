import type contracts from "../../src/contract/linear/least-squares.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const exampleY = [0, 0.6, 0.9];
const planeY = [4, 3, 11, 10, 18];
const years = [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023];
const serials = [100_000, 100_001, 100_002, 100_003, 100_004];

/** Five rows that y = 1 + 2·i + 3·(second column) fits exactly, where the first column is i in some unit. */
function planeOver(...first: number[]): { x: number[][]; y: number[]; queries: number[][] } {
  const x = [1, 0, 2, 1, 3].map((second, i) => [first[i], second]);
  return { x, y: planeY, queries: x };
}

function atItsOwnRows(x: number[][], y: number[]): { x: number[][]; y: number[]; queries: number[][] } {
  return { x, y, queries: x };
}

export default {
  "leastSquares.fit": [
    {
      id: "linreg.example/slope-and-intercept",
      tier: "core",
      catches: "A missing intercept.",
      input: atItsOwnRows(single(0, 0.5, 1), exampleY),
    },
    {
      id: "linreg.example/column-of-ones",
      tier: "core",
      catches: "An intercept that is fitted although the option says not to.",
      input: { ...atItsOwnRows([[0, 1], [0.5, 1], [1, 1]], exampleY), intercept: false },
    },
    {
      id: "linreg.intercept/through-the-origin",
      tier: "core",
      catches: "Centring the data although there is no intercept.",
      input: { x: single(1, 2, 3), y: [3, 4, 8], queries: single(0, 4), intercept: false },
    },
    {
      id: "linreg.model/correlated-columns",
      tier: "core",
      catches: "Fitting each weight by itself, or a hidden penalty.",
      input: { x: [[0, 1], [1, 1], [2, 3], [3, 2], [4, 5]], y: [1, 2, 2, 7, 3], queries: [[0, 0], [5, 1], [-2, 8]] },
    },
    {
      id: "linreg.loss/outlier",
      tier: "core",
      catches: "Minimising absolute or perpendicular distances, not squared vertical ones.",
      input: { x: single(0, 1, 2, 3, 4), y: [0, 1, 2, 3, 14], queries: single(0, 4) },
    },
    {
      id: "svm.least-squares-can-fail/regression-on-signs",
      tier: "core",
      catches: "Anything but least squares, which here puts a positive row on the negative side.",
      input: atItsOwnRows(single(0, 1, 2, 10), [-1, -1, 1, 1]),
    },
    {
      id: "linreg.normal-equations/repeated-column",
      tier: "edge",
      catches: "Inverting a singular XᵀX.",
      input: atItsOwnRows([[1, 1], [2, 2], [4, 4]], [1, 3, 4]),
    },
    {
      id: "linreg.normal-equations/constant-column",
      tier: "edge",
      catches: "Dividing by a column's zero variance.",
      input: atItsOwnRows([[0, 7], [1, 7], [4, 7], [5, 7]], [1, 2, 2, 6]),
    },
    {
      id: "linreg.normal-equations/one-row",
      tier: "edge",
      catches: "Trouble with the smallest input.",
      input: atItsOwnRows([[2]], [5]),
    },
    {
      id: "linreg.normal-equations/large-column",
      tier: "numerics",
      catches: "A rank cut-off on unscaled columns, which drops the smaller one.",
      input: planeOver(0, 1e7, 2e7, 3e7, 4e7),
    },
    {
      id: "linreg.normal-equations/tiny-column",
      tier: "numerics",
      catches: "Dropping a column because its unit is small.",
      input: planeOver(0, 1e-9, 2e-9, 3e-9, 4e-9),
    },
    {
      id: "linreg.normal-equations/offset-column",
      tier: "numerics",
      catches: "Forming XᵀX without centring.",
      input: planeOver(...serials),
    },
    {
      id: "linreg.normal-equations/timestamps",
      tier: "numerics",
      catches: "A slope from raw sums of squares.",
      input: atItsOwnRows(single(0, 1, 2, 3, 4).map(([t]) => [1_700_000_000_000 + 1000 * t]), [3, 5, 7, 9, 11]),
    },
  ],
  "polynomial.fit": [
    {
      id: "linreg.polynomial/parabola",
      tier: "core",
      catches: "A degree that is one short, or coefficients in the wrong order.",
      input: { x: [-2, -1, 0, 1, 3], y: [9, 2, 1, 5, 30], degree: 2, queries: [-3, 0.5, 4] },
    },
    {
      id: "linreg.polynomial/line",
      tier: "core",
      catches: "A missing constant term.",
      input: { x: [0, 0.5, 1], y: exampleY, degree: 1, queries: [0, 2] },
    },
    {
      id: "linreg.polynomial/degree-zero",
      tier: "edge",
      catches: "Taking a degree of 0 for no degree.",
      input: { x: [0, 1, 2], y: [1, 2, 6], degree: 0, queries: [0, 9] },
    },
    {
      id: "linreg.polynomial/cubic-in-years",
      tier: "numerics",
      catches: "Normal equations, or a rank cut-off, on raw powers.",
      input: { x: years, y: [-27, -8, -1, 0, 1, 8, 27, 64], degree: 3, queries: years },
    },
    {
      id: "linreg.polynomial/far-parabola",
      tier: "numerics",
      catches: "Calling a full-rank system singular.",
      input: { x: serials, y: [4, 1, 0, 1, 4], degree: 2, queries: serials },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
