import type { Draw } from "../../properties/generators/draw.js";
import { targetsFor } from "../../properties/networks/targets.js";
import type { NetworkGradientInput } from "../../src/contract/networks/networks.js";
import { randomNetwork } from "../../src/reference/networks/networks.js";
import { noisyRows } from "./workload.js";

export function classifierWorkload(draw: Draw, rows: number): NetworkGradientInput {
  return {
    layers: randomNetwork([16, 32, 4], ["tanh", "softmax"], draw.seed()),
    x: noisyRows(draw, rows, 16),
    y: targetsFor(draw, "crossEntropy", rows, 4),
    loss: "crossEntropy",
  };
}
