import type contracts from "../../src/contract/linear/svm.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const twoEach = [-1, -1, 1, 1] as const;
const diagonal = [[0, 0], [-1, 0], [2, 2], [3, 3]];

export default {
  "svm.fit": [
    {
      id: "svm.max-margin/diagonal",
      tier: "core",
      catches: "A separating plane that is not the widest.",
      input: { x: diagonal, y: twoEach, c: 10, queries: [[0, 1.75], [0, 2.25], [1.75, 0], [2.25, 0]] },
    },
    {
      id: "svm.least-squares-can-fail/far-row",
      tier: "core",
      catches: "A loss that lets a row far on its own side pull the boundary.",
      input: { x: single(0, 1, 2, 10), y: twoEach, c: 10, queries: single(1, 1.25, 1.75, 2) },
    },
    {
      id: "svm.constraint/large-c",
      tier: "core",
      catches: "Ignoring c, which here must be above 8 for every row to reach its margin.",
      input: { x: single(0, 1, 1.5, 4), y: twoEach, c: 1000, queries: single(1, 1.125, 1.375, 1.5) },
    },
    {
      id: "svm.margin-width/two-rows",
      tier: "core",
      catches: "A weight vector of the wrong length: two rows 5 apart have ‖w‖ = 2/5.",
      input: { x: [[0, 0], [3, 4]], y: [-1, 1], c: 1, queries: [[0, 4], [3, 0]] },
    },
    {
      id: "svm.support-vectors/idle-rows",
      tier: "core",
      catches: "Rows beyond the margin that move the plane, as they move a boundary between the class means.",
      input: { x: single(-9, -8, -7, 1, 3, 4), y: [-1, -1, -1, -1, 1, 1], c: 10, queries: single(1.75, 2.25) },
    },
    {
      id: "svm.soft-margin/small-c",
      tier: "core",
      catches: "A c that is halved, averaged over the rows, or applied to a squared hinge.",
      input: { x: single(0, 1, 2, 3, 7), y: [-1, -1, -1, 1, 1], c: 0.25, queries: single(0, 3.5, 3.875, 4.125, 4.5) },
    },
    {
      id: "svm.inseparable/stray-row",
      tier: "core",
      catches: "A bias taken from support vectors that are not on the margin.",
      input: { x: single(0, 1, 2, 3, 4, 5, 9), y: [-1, -1, 1, -1, 1, 1, 1], c: 1, queries: single(0, 2.25, 2.75, 9) },
    },
    {
      id: "svm.quadratic-program/box-constraint",
      tier: "core",
      catches: "Multipliers above c.",
      input: { x: single(3, 0, 5, 3), y: [-1, 1, -1, 1], c: 1, queries: single(0, 5) },
    },
    {
      id: "svm.max-margin/repeated-query",
      tier: "core",
      catches: "A score that depends on the query's position in its batch.",
      input: { x: single(10, 11, 14, 15), y: twoEach, c: 1, queries: single(10, 10, 15) },
    },
    {
      id: "svm.inseparable/xor",
      tier: "edge",
      catches: "A solver that fails or never ends when the best w is 0.",
      input: { x: [[0, 0], [1, 1], [0, 1], [1, 0]], y: twoEach, c: 1, queries: [[0, 0], [0, 1]] },
    },
    {
      id: "svm.soft-margin/any-bias",
      tier: "edge",
      catches: "A bias of 0/0 when no multiplier is strictly between 0 and c.",
      input: { x: single(-1, 1), y: [-1, 1], c: 0.25, queries: single(-2, 0, 2) },
    },
    {
      id: "svm.quadratic-program/repeated-support-vector",
      tier: "edge",
      catches: "Dividing by the zero distance between two copies of a row.",
      input: { x: single(0, 0, 2, 2), y: twoEach, c: 10, queries: single(0.75, 1.25) },
    },
    {
      id: "svm.max-margin/constant-column",
      tier: "edge",
      catches: "Scaling a feature by its zero range.",
      input: { x: [[0, 7], [1, 7], [4, 7], [5, 7]], y: twoEach, c: 1, queries: [[0, 7], [1, 7], [4, 7], [5, 7]] },
    },
    {
      id: "svm.max-margin/hundreds",
      tier: "numerics",
      catches: "A fixed threshold on the multipliers, which are tiny when the features are large.",
      input: { x: single(0, 100, 300, 400), y: twoEach, c: 1, queries: single(0, 100, 300, 400) },
    },
    {
      id: "svm.max-margin/years",
      tier: "numerics",
      catches: "Products of uncentred rows kept in single precision.",
      input: { x: single(2016, 2018.5, 2019.75, 2023), y: twoEach, c: 10, queries: single(2016, 2019, 2019.25, 2023) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
