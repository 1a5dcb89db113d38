import type contracts from "../../src/contract/networks/networks.js";
import { layer, ONE_HOT_TARGETS, THREE_ROWS, twoThreeTwo } from "./example-networks.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const LN_3 = 1.0986122886681098;
const corners = [[0, 0], [0, 1], [1, 0], [1, 1]];

export default {
  "network.forward": [
    {
      id: "nn.forward/sigmoid",
      tier: "core",
      catches: "A sigmoid with the wrong sign or slope: σ(0) is 1/2 and σ(ln 3) is 3/4.",
      input: { layers: [layer("sigmoid", [[1]], [0])], x: single(0, LN_3, -LN_3) },
    },
    {
      id: "nn.forward/weight-order",
      tier: "core",
      catches: "Weights read as one row an input, or a missing bias.",
      input: { layers: [layer("identity", [[1, 2], [3, 4]], [10, 20])], x: [[1, 0], [0, 1]] },
    },
    {
      id: "nn.forward/relu",
      tier: "core",
      catches: "A requested activation that silently becomes another.",
      input: { layers: twoThreeTwo("relu", "softmax"), x: THREE_ROWS },
    },
    {
      id: "nn.xor/two-layers",
      tier: "core",
      catches: "No activation on the hidden layer, which leaves the boundary linear.",
      input: { layers: [layer("sigmoid", [[20, 20], [-20, -20]], [-10, 30]), layer("sigmoid", [[20, 20]], [-30])], x: corners },
    },
    {
      id: "overfit.parameter-count/two-three-two",
      tier: "core",
      catches: "A count that leaves out the biases: the lecture's smallest classifier has 17 parameters.",
      input: { layers: twoThreeTwo("tanh", "softmax"), x: THREE_ROWS },
    },
    {
      id: "nn.forward/huge-hidden-scores",
      tier: "numerics",
      catches: "tanh or the sigmoid as a ratio of exponentials that overflow.",
      input: { layers: [layer("tanh", [[1]], [0]), layer("sigmoid", [[800]], [0])], x: single(1000, -1000, 0) },
    },
    {
      id: "nn.forward/huge-logits",
      tier: "numerics",
      catches: "A softmax that does not subtract each row's largest score.",
      input: { layers: [layer("identity", [[1]], [0]), layer("softmax", [[1], [1]], [0, 1])], x: single(1000, -1000) },
    },
  ],
  "network.gradient": [
    {
      id: "nn.gradient/one-unit",
      tier: "core",
      catches: "A missing factor of 2 or of a(1 − a).",
      input: { layers: [layer("sigmoid", [[0, 0]], [0])], x: [[1, 2]], y: [[1]], loss: "squared" },
    },
    {
      id: "nn.gradient/two-outputs",
      tier: "core",
      catches: "A loss that is averaged over the outputs, with a gradient that is summed over them.",
      input: { layers: [layer("identity", [[1], [0.5]], [0, 1])], x: single(0, 1, 3), y: [[1, 2], [0, 5], [4, 1]], loss: "squared" },
    },
    {
      id: "nn.gradient/hidden-sigmoid",
      tier: "core",
      catches: "A derivative that applies the sigmoid again to the unit's output.",
      input: { layers: twoThreeTwo("sigmoid", "sigmoid"), x: THREE_ROWS, y: ONE_HOT_TARGETS, loss: "binaryCrossEntropy" },
    },
    {
      id: "nn.gradient/hidden-relu",
      tier: "core",
      catches: "A gradient that flows through units that are off.",
      input: { layers: twoThreeTwo("relu", "identity"), x: THREE_ROWS, y: ONE_HOT_TARGETS, loss: "squared" },
    },
    {
      id: "nn.gradient/squared-softmax",
      tier: "core",
      catches: "Only the diagonal of the softmax's derivative.",
      input: { layers: twoThreeTwo("tanh", "softmax"), x: THREE_ROWS, y: ONE_HOT_TARGETS, loss: "squared" },
    },
    {
      id: "loss.cross-entropy/logit-gradient",
      tier: "core",
      catches: "A gradient by the scores that is not p − y.",
      input: { layers: [layer("softmax", [[0], [0]], [0, LN_3])], x: [[2]], y: [[1, 0]], loss: "crossEntropy" },
    },
    {
      id: "nn.xor/zero-weights",
      tier: "edge",
      catches: "Trouble with a gradient of zero: on XOR, one unit is at its least loss, 1, with no weights at all.",
      input: { layers: [layer("sigmoid", [[0, 0]], [0])], x: corners, y: single(0, 1, 1, 0), loss: "squared" },
    },
    {
      id: "nn.gradient/relu-kink",
      tier: "edge",
      catches: "0/0 as ReLU's derivative at 0, where anything from 0 to 1 is right.",
      input: { layers: [layer("relu", [[1]], [-1]), layer("identity", [[2]], [0])], x: single(1, 3), y: single(1, 1), loss: "squared" },
    },
    {
      id: "nn.gradient/confidently-wrong",
      tier: "numerics",
      catches: "Dividing by a probability that has rounded to 0, or clipping it so that no gradient is left.",
      input: { layers: [layer("sigmoid", [[1]], [0])], x: single(40, -800), y: single(0, 1), loss: "binaryCrossEntropy" },
    },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
