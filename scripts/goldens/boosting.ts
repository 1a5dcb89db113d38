import type contracts from "../../src/contract/trees/boosting.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const three = single(0, 1, 2);
const four = single(0, 1, 2, 3);
const stairs = { x: four, y: [1, 2, 6, 11], queries: four, maxDepth: 1 };
const timestamps = four.map(([second]) => [1_700_000_000 + second]);

export default {
  "boosting.regress": [
    { id: "boost.residuals/half-step", tier: "core", catches: "Starting from zero, or ignoring the learning rate.", input: { ...stairs, rounds: 1, learningRate: 0.5 } },
    { id: "boost.residuals/three-steps", tier: "core", catches: "Fitting each tree to y, or leaving the learning rate out of the residuals.", input: { ...stairs, rounds: 3, learningRate: 0.5 } },
    { id: "boost.residuals/nothing-left", tier: "edge", catches: "Failing once every residual is zero.", input: { ...stairs, y: [1, 1, 5, 5], rounds: 3, learningRate: 1 } },
    { id: "boost.residuals/offset-targets", tier: "numerics", catches: "Residuals that lose their digits beside a large offset.", input: { ...stairs, y: stairs.y.map((target) => 1e9 + target), rounds: 3, learningRate: 0.5 } },
  ],
  "adaboost.classify": [
    { id: "boost.adaboost/three-rounds", tier: "core", catches: "Wrong weights, or leaving out the stumps that say one class everywhere.", input: { x: three, y: [1, -1, 1], queries: three, rounds: 3 } },
    { id: "boost.adaboost/faultless-stump", tier: "edge", catches: "An infinite weight, or 0/0, once a stump makes no error.", input: { x: four, y: ["a", "a", "b", "b"], queries: four, rounds: 5 } },
    { id: "boost.adaboost/no-useful-stump", tier: "edge", catches: "Looping, or giving no label, where no stump beats a coin toss.", input: { x: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [0, 1, 1, 0], queries: [[0, 0]], rounds: 3 } },
    { id: "boost.adaboost/timestamps", tier: "numerics", catches: "Features or thresholds stored in float32.", input: { x: timestamps, y: [0, 0, 0, 1], queries: timestamps, rounds: 1 } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
