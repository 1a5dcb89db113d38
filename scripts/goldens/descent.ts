import type contracts from "../../src/contract/networks/descent.js";
import { layer, ONE_HOT_TARGETS, THREE_ROWS, twoThreeTwo } from "./example-networks.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const fromZero = { layers: [layer("identity", [[0]], [0])], loss: "squared" as const };
/** The least-squares lecture's example. */
const example = { ...fromZero, x: single(0, 0.5, 1), y: single(0, 0.6, 0.9) };
const diagonal = (...values: number[]) => ({ ...fromZero, x: single(...values), y: single(...values) });
const twoSides = single(-4, -3, -2, 2, 3, 4);
const threeArms = [[3, 0], [0, 3], [-3, 0], [4, 0.5], [0.5, 2], [-2, -0.5]];

export default {
  "network.train": [
    {
      id: "gd.step/first-step",
      tier: "core",
      catches: "A mean or halved loss that is not declared, or a bias that is updated from the new weight.",
      input: { ...example, learningRate: 0.01, epochs: 1 },
    },
    {
      id: "gd.step/second-step",
      tier: "core",
      catches: "Momentum, a falling rate, or a gradient that is not cleared.",
      input: { ...example, learningRate: 0.01, epochs: 2 },
    },
    {
      id: "gd.step/no-penalty",
      tier: "core",
      catches: "A penalty of 0 that is taken for none given, and replaced by a default.",
      input: { layers: twoThreeTwo("tanh", "softmax"), x: THREE_ROWS, y: ONE_HOT_TARGETS, loss: "crossEntropy", learningRate: 0.125, epochs: 1 },
    },
    {
      id: "gd.converges/closed-form",
      tier: "core",
      catches: "Stopping early: these steps reach the closed form's w = 0.9 and b = 0.05.",
      input: { ...example, learningRate: 0.2, epochs: 150 },
    },
    {
      id: "gd.converges/one-to-six",
      tier: "core",
      catches: "Trouble with steps that overshoot and still converge.",
      input: { ...diagonal(1, 2, 3, 4, 5, 6), learningRate: 0.01, epochs: 3 },
    },
    {
      id: "gd.diverges/one-to-seven",
      tier: "core",
      catches: "Clipped gradients, or a step that is cut short when the loss rises.",
      input: { ...diagonal(1, 2, 3, 4, 5, 6, 7), learningRate: 0.01, epochs: 3 },
    },
    {
      id: "sgd.batches/short-last-batch",
      tier: "core",
      catches: "Dropping the rows after the last whole batch.",
      input: { ...example, learningRate: 0.25, epochs: 2, batchSize: 2 },
    },
    {
      id: "sgd.batches/two-orders",
      tier: "core",
      catches: "One order for all epochs, or an order that is read as each row's rank.",
      input: { ...example, learningRate: 0.25, epochs: 2, batchSize: 1, orders: [[2, 0, 1], [1, 2, 0]] },
    },
    {
      id: "sgd.full-batch/as-plain-descent",
      tier: "edge",
      catches: "An empty extra batch. The answer is that of `gd.step/second-step`.",
      input: { ...example, learningRate: 0.01, epochs: 2, batchSize: 3 },
    },
    {
      id: "gd.converges/tiny-targets",
      tier: "numerics",
      catches: "An absolute threshold on the loss or on the gradient.",
      input: { ...example, y: single(0, 6e-9, 9e-9), learningRate: 0.2, epochs: 5 },
    },
  ],
  "network.classify": [
    {
      id: "gd.random-start/three-classes",
      tier: "core",
      catches: "Numbering the classes in one order for training and in another for predicting.",
      input: { x: threeArms, y: [2, 0, 1, 2, 0, 1], hiddenUnits: 8, queries: threeArms },
    },
    {
      id: "gd.random-start/constructor-label",
      tier: "edge",
      catches: "A plain object as the map from labels to output units.",
      input: { x: twoSides, y: ["constructor", "constructor", "constructor", "b", "b", "b"], hiddenUnits: 10, queries: twoSides },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
