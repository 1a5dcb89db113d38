import type contracts from "../../src/contract/linear/kernel-svm.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const xor = { x: [[-1, -1], [1, 1], [-1, 1], [1, -1]], y: [1, 1, -1, -1] } as const;
const island = { x: single(0, 1, 2, 4, 5), y: [-1, -1, 1, -1, -1], queries: single(0, 1.5, 2, 3, 7) } as const;

export default {
  "kernelSvm.fit": [
    {
      id: "kernel.rbf/one-value",
      tier: "core",
      catches: "A distance that is squared twice. The other row is far away, so the first score is K itself, 1/e.",
      input: { x: [[0, 0], [9, 9]], y: [1, -1], c: 2, kernel: "rbf", gamma: 0.5, queries: [[1, 1], [9, 8]] },
    },
    {
      id: "kernel.rbf/island",
      tier: "core",
      catches: "A gamma that is read as a width, or a distance that is not squared.",
      input: { ...island, c: 10, kernel: "rbf", gamma: 0.75 },
    },
    {
      id: "kernel.features/xor",
      tier: "core",
      catches: "A boundary that is still a plane. The score here is the product of the two features.",
      input: { ...xor, c: 1, kernel: "polynomial", gamma: 1, degree: 2, queries: [[2, 3], [0.5, -1]] },
    },
    {
      id: "kernel.polynomial/cubic",
      tier: "core",
      catches: "A kernel without its 1, or with gamma outside the bracket.",
      input: { x: single(-2, -1, 0, 1, 3), y: [-1, 1, 1, -1, 1], c: 4, kernel: "polynomial", gamma: 0.5, degree: 3, queries: single(-2, -0.5, 1, 2) },
    },
    {
      id: "kernel.polynomial/degree-one",
      tier: "core",
      catches: "Ignoring the degree. At degree 1 and gamma 1 this is the linear SVM, with the score x − 2.",
      input: { x: single(0, 1, 3, 4), y: [-1, -1, 1, 1], c: 10, kernel: "polynomial", gamma: 1, degree: 1, queries: single(0, 2.5, 5) },
    },
    {
      id: "kernel.dual/small-c",
      tier: "core",
      catches: "Multipliers above c, or a bias taken from support vectors that are not on the margin.",
      input: { ...island, c: 1.5, kernel: "rbf", gamma: 0.5 },
    },
    {
      id: "kernel.rbf/far-query",
      tier: "core",
      catches: "Leaving the bias out of the score. Far from every row, the score is the bias.",
      input: { ...island, c: 10, kernel: "rbf", gamma: 0.5, queries: single(-40, 40) },
    },
    {
      id: "kernel.dual/any-bias",
      tier: "edge",
      catches: "A bias of 0/0 when no multiplier is strictly between 0 and c.",
      input: { x: single(-1, 1), y: [-1, 1], c: 0.75, kernel: "rbf", gamma: 1, queries: single(-1, 0, 1) },
    },
    {
      id: "kernel.dual/row-in-both-classes",
      tier: "edge",
      catches: "Skipping a pair of equal rows, whose multipliers must both go to c.",
      input: { x: single(0, 2, 2, 3), y: [-1, -1, 1, 1], c: 4, kernel: "rbf", gamma: 0.5, queries: single(0, 2, 3) },
    },
    {
      id: "kernel.rbf/timestamps",
      tier: "numerics",
      catches: "A squared distance worked out as a·a − 2a·b + b·b, which cancels.",
      input: { x: single(1700000000, 1700000001, 1700000003), y: [-1, 1, -1], c: 10, kernel: "rbf", gamma: 0.5, queries: single(1700000000, 1700000001, 1700000003) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
