/** Checks of the layers, and of the targets of a loss. */
import type { LossName } from "../../contract/networks/losses.js";
import type { NetworkLayer, NetworkLoss } from "../../contract/networks/networks.js";
import type { Matrix } from "../../core/fields.js";
import { checkChoice, checkList, checkMatrix, checkVector } from "../math/arguments.js";
import { sum } from "../math/vectors.js";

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

/** Rows of `outputs` targets, of the kind that the loss is defined for. */
export function checkTargets(loss: LossName, y: Matrix, outputs: number): void {
  checkChoice("loss", loss, ["squared", "absolute", "hinge", "binaryCrossEntropy", "crossEntropy"]);
  checkMatrix("y", y, outputs);
  if (loss === "squared" || loss === "absolute") return;
  const negative = loss === "hinge" ? -1 : 0;
  y.forEach((row, i) => {
    const j = row.findIndex((target) => target !== negative && target !== 1);
    if (j >= 0) checkChoice(`y[${i}][${j}]`, row[j], [negative, 1]);
    if (loss === "crossEntropy" && sum(row) !== 1) throw new RangeError(`y[${i}]: must hold exactly one 1`);
  });
}

export function checkNetworkLoss(layers: readonly NetworkLayer[], x: Matrix, y: Matrix, loss: NetworkLoss): void {
  checkLayers(layers, x);
  const { activation, biases } = layers[layers.length - 1];
  const entropies = { sigmoid: ["binaryCrossEntropy"], softmax: ["crossEntropy"], identity: [], tanh: [], relu: [] };
  checkChoice(`loss (after a last layer of ${activation})`, loss, ["squared", ...entropies[activation]]);
  checkList("y", y, x.length);
  checkTargets(loss, y, biases.length);
}
