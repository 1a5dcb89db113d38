import type contracts from "../../src/contract/linear/lasso.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const line = { x: single(0, 1, 3, 4), y: [1, 2, 8, 9], queries: single(0, 2, 5) };
const corners = [[0, 0], [1, 0], [0, 1]];
const square = { x: [[0, 0], [2, 0], [0, 2], [2, 2]], y: [1, 7, 2, 8], queries: corners };
const twins = { x: [[0, 0], [1, 1], [3, 3], [4, 4]], y: line.y };

export default {
  "lasso.fit": [
    {
      id: "lasso.soft-threshold/one-feature",
      tier: "core",
      catches: "An l1 that is halved, doubled or multiplied by the number of rows, and a penalised bias.",
      input: { ...line, l1: 2 },
    },
    {
      id: "lasso.soft-threshold/falling-line",
      tier: "core",
      catches: "Subtracting l1 from a negative pull, which moves the weight away from 0.",
      input: { ...line, y: [9, 8, 2, 1], l1: 7 },
    },
    {
      id: "lasso.least-squares/no-penalty",
      tier: "core",
      catches: "An l1 of 0 that gives slopes of 0, or is taken for a missing one.",
      input: { ...line, l1: 0 },
    },
    {
      id: "lasso.sparse/weak-feature",
      tier: "core",
      catches: "A penalty that shrinks a weak feature's weight but does not remove it.",
      input: { ...square, l1: 4 },
    },
    {
      id: "lasso.sparse/nothing-left",
      tier: "core",
      catches: "A weight that is pushed past 0, or a bias that is not the mean when no weight is left.",
      input: { ...square, l1: 20 },
    },
    {
      id: "lasso.optimum/correlated-features",
      tier: "core",
      catches: "Stopping after one sweep, or thresholding the least-squares weights.",
      input: { x: [[0, 1], [1, 0], [2, 3], [3, 2], [4, 4]], y: [1, 3, 7, 9, 12], l1: 3, queries: corners },
    },
    {
      id: "lasso.elastic-net/one-feature",
      tier: "core",
      catches: "An l2 that is ignored, doubled or multiplied by the number of rows.",
      input: { ...line, l1: 2, l2: 10 },
    },
    {
      id: "lasso.elastic-net/repeated-column",
      tier: "edge",
      catches: "Giving all the weight to one of two equal columns, which l2 makes share it.",
      input: { ...twins, l1: 2, l2: 5, queries: corners },
    },
    {
      id: "lasso.unique-fit/repeated-column",
      tier: "edge",
      catches: "Updating all weights at once, which overshoots when two columns are equal.",
      input: { ...twins, l1: 2, queries: [[0, 0], [5, 5]] },
    },
    {
      id: "lasso.soft-threshold/constant-column",
      tier: "edge",
      catches: "Dividing by the zero spread of a constant column.",
      input: { x: [[0, 7], [1, 7], [3, 7], [4, 7]], y: line.y, l1: 2, queries: [[0, 7], [5, 7], [0, 0]] },
    },
    {
      id: "lasso.unique-fit/more-features-than-rows",
      tier: "edge",
      catches: "A solver that needs XᵀX to have an inverse.",
      input: { x: [[0, 1, 2], [4, 0, 3]], y: [1, 9], l1: 4, queries: [[0, 0, 0], [1, 2, 3]] },
    },
    {
      id: "lasso.optimum/timestamps",
      tier: "numerics",
      catches: "Columns that are not centred, beside which the bias barely moves.",
      input: { x: single(1700000000, 1700000001, 1700000003, 1700000004), y: line.y, l1: 2, queries: single(1700000000, 1700000005) },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
