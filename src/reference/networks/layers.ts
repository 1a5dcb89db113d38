/** Checks of a network's arguments. */
import type { NetworkLayer, NetworkLoss } from "../../contract/networks/networks.js";
import type { Matrix } from "../../core/fields.js";
import { checkChoice, checkList, checkMatrix, checkVector } from "../math/arguments.js";
import { checkTargets } from "./targets.js";

export const ACTIVATION_NAMES = ["identity", "sigmoid", "tanh", "relu", "softmax"] as const;

/** Each layer takes as many inputs as the one before it gives. */
export function checkLayers(layers: readonly NetworkLayer[], x: Matrix): void {
  checkList("layers", layers);
  layers.forEach((layer, l) => {
    checkMatrix(`layers[${l}].weights`, layer?.weights, layers[l - 1]?.weights.length);
    checkVector(`layers[${l}].biases`, layer.biases, layer.weights.length);
    checkChoice(`layers[${l}].activation`, layer.activation, ACTIVATION_NAMES);
  });
  checkMatrix("x", x, layers[0].weights[0].length);
}

export function checkNetworkLoss(layers: readonly NetworkLayer[], x: Matrix, y: Matrix, loss: NetworkLoss): void {
  checkLayers(layers, x);
  const { activation, biases } = layers[layers.length - 1];
  const entropies = { sigmoid: ["binaryCrossEntropy"], softmax: ["crossEntropy"], identity: [], tanh: [], relu: [] };
  checkChoice(`loss (after a last layer of ${activation})`, loss, ["squared", ...entropies[activation]]);
  checkList("y", y, x.length);
  checkTargets(loss, y, biases.length);
}
