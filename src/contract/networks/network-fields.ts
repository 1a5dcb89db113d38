/** The fields that the operations on a network share. Widths differ from layer to layer, so no axis names them. */
import { z } from "zod";
import { computed, list, type Matrix, real, table, trainingRows, type Vector } from "../../core/fields.js";
import { invalidTargets } from "./loss-fields.js";

export const ACTIVATIONS = ["identity", "sigmoid", "tanh", "relu", "softmax"] as const;
export const NETWORK_LOSSES = ["squared", "binaryCrossEntropy", "crossEntropy"] as const;
export type Activation = (typeof ACTIVATIONS)[number];
export type NetworkLoss = (typeof NETWORK_LOSSES)[number];

/** A layer's weights and biases, or one number for each of them. */
export interface LayerParameters {
  /** One row a unit. */
  readonly weights: Matrix;
  readonly biases: Vector;
}

export interface NetworkLayer extends LayerParameters {
  readonly activation: Activation;
}

export const layers = list(
  z.strictObject({ weights: table(real, undefined, undefined), biases: list(real), activation: z.enum(ACTIVATIONS) }),
  "layers",
).describe("Dense layers, first to last. `weights[j][i]` leads from input i to unit j.");

export const computedLayers = list(
  z.object({ weights: table(computed, undefined, undefined), biases: list(computed) }),
  "layers",
);

export const lossFields = {
  layers,
  x: trainingRows,
  y: table(real, "rows", "outputs").describe("The targets, one for each unit of the last layer."),
  loss: z
    .enum(NETWORK_LOSSES)
    .describe("`binaryCrossEntropy` needs a last layer of `sigmoid`, and `crossEntropy` one of `softmax`."),
};

interface Network {
  readonly layers: readonly NetworkLayer[];
  readonly x: Matrix;
}

export function invalidLayers({ layers, x }: Network): string | undefined {
  let inputs = x[0].length;
  for (const [l, { weights, biases }] of layers.entries()) {
    if (weights.length === 0) return `layers[${l}].weights: must not be empty`;
    if (biases.length !== weights.length) return `layers[${l}].biases: must have length ${weights.length}, one a unit`;
    const j = weights.findIndex((row) => row.length !== inputs);
    if (j >= 0) return `layers[${l}].weights[${j}]: must have length ${inputs}, one an input of the layer`;
    inputs = weights.length;
  }
  return undefined;
}

export function invalidLoss(input: Network & { readonly y: Matrix; readonly loss: NetworkLoss }): string | undefined {
  const { layers, y, loss } = input;
  const { biases, activation } = layers[layers.length - 1];
  const needed = { squared: activation, binaryCrossEntropy: "sigmoid", crossEntropy: "softmax" }[loss];
  if (activation !== needed) return `loss: ${loss} needs a last layer of ${needed}, not ${activation}`;
  const isAsWide = y[0].length === biases.length;
  return invalidLayers(input) ?? (isAsWide ? invalidTargets(loss, y) : `y: must have ${biases.length} columns`);
}
