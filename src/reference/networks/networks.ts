/**
 * Networks of dense layers, aⱼ = f(Σᵢ wⱼᵢxᵢ + bⱼ), and their gradients by backpropagation. See spec/networks.md.
 *
 * A network is its list of layers. Both passes cost O(rows · parameters).
 */
import type contracts from "../../contract/networks/networks.js";
import type { Activation, LayerParameters, NetworkLayer, NetworkLoss } from "../../contract/networks/networks.js";
import type { Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkChoice, checkInteger, checkList, demand } from "../math/arguments.js";
import { randomSource } from "../math/random.js";
import { dot, indices, subtract, sum, zeros } from "../math/vectors.js";
import { ACTIVATION_RULES } from "./activation-rules.js";
import { ROW_LOSSES } from "./losses.js";
import { ACTIVATION_NAMES, checkLayers, checkNetworkLoss } from "./network-arguments.js";

export type Network = readonly NetworkLayer[];

/** The loss, summed over rows and outputs, and its partial derivatives, laid out as the layers are. */
export interface NetworkGradient {
  readonly gradient: LayerParameters[];
  readonly total: number;
}

/** A layer's partial derivatives, while the rows are being added to them. */
interface Slopes {
  readonly weights: number[][];
  readonly biases: number[];
}

/** Whether no weight or bias has overflowed. */
export function areFinite(layers: readonly LayerParameters[]): boolean {
  return layers.every(({ weights, biases }) => [...weights, biases].every((values) => values.every(Number.isFinite)));
}

/** zⱼ = Σᵢ wⱼᵢxᵢ + bⱼ */
export function layerScores({ weights, biases }: LayerParameters, inputs: Vector): Vector {
  return weights.map((unit, j) => dot(unit, inputs) + biases[j]);
}

/** The forward pass: the row and then each layer's activations, and the last layer's scores. */
export function propagateRow(layers: Network, row: Vector): { activations: Vector[]; scores: Vector } {
  const activations = [row];
  let scores = row;
  for (const [l, layer] of layers.entries()) {
    scores = layerScores(layer, activations[l]);
    demand(scores.every(Number.isFinite), "layers", "a score overflows, since the weights or the inputs are too large");
    activations.push(ACTIVATION_RULES[layer.activation].forward(scores));
  }
  return { activations, scores };
}

/** The last layer's activations, for each row. */
export function predictNetwork(layers: Network, x: Matrix): Matrix {
  checkLayers(layers, x);
  return x.map((row) => propagateRow(layers, row).activations[layers.length]);
}

/** What the last layer sees of each row: the features on which another model can be fitted in its place. */
export function hiddenFeatures(layers: Network, x: Matrix): Matrix {
  checkLayers(layers, x);
  demand(layers.length > 1, "layers", "has only one layer, so none is hidden");
  return predictNetwork(layers.slice(0, -1), x);
}

export function zeroGradient(layers: Network): Slopes[] {
  return layers.map(({ weights, biases }) => ({
    weights: weights.map((unit) => zeros(unit.length)),
    biases: zeros(biases.length),
  }));
}

/** Adds one row's ∂L/∂wⱼᵢ = δⱼxᵢ and ∂L/∂bⱼ = δⱼ, where δⱼ is ∂L/∂zⱼ. */
export function addSlopes({ weights, biases }: Slopes, delta: Vector, inputs: Vector): void {
  for (let j = 0; j < delta.length; j++) {
    for (let i = 0; i < inputs.length; i++) weights[j][i] += delta[j] * inputs[i];
    biases[j] += delta[j];
  }
}

/** ∂L/∂xᵢ = Σⱼ δⱼwⱼᵢ */
export function inputGradient({ weights }: LayerParameters, delta: Vector): Vector {
  return weights[0].map((_, i) => delta.reduce((total, ofUnit, j) => total + ofUnit * weights[j][i], 0));
}

/** The forward pass and then the backward pass, for each row. Its arguments are unchecked. */
export function backpropagate(layers: Network, x: Matrix, y: Matrix, loss: NetworkLoss): NetworkGradient {
  const rules = layers.map(({ activation }) => ACTIVATION_RULES[activation]);
  const last = layers.length - 1;
  const gradient = zeroGradient(layers);
  let total = 0;
  for (const [i, row] of x.entries()) {
    const { activations, scores } = propagateRow(layers, row);
    const outputs = activations[last + 1];
    total += ROW_LOSSES[loss](loss === "squared" ? outputs : scores, y[i]);

    // A cross-entropy cancels the derivative of its activation, which leaves δ = a − y.
    let delta: Vector = subtract(outputs, y[i]);
    // The squared loss has ∂L/∂a = 2(a − y), which has still to go back through the activation.
    if (loss === "squared") delta = rules[last].backward(outputs, delta).map((half) => 2 * half);

    for (let l = last; l >= 0; l--) {
      addSlopes(gradient[l], delta, activations[l]);
      if (l > 0) delta = rules[l - 1].backward(activations[l], inputGradient(layers[l], delta));
    }
  }
  return { gradient, total };
}

export function networkGradient(layers: Network, x: Matrix, y: Matrix, loss: NetworkLoss = "squared"): NetworkGradient {
  checkNetworkLoss(layers, x, y, loss);
  const { gradient, total } = backpropagate(layers, x, y, loss);
  demand(areFinite(gradient), "layers", "the gradient overflows, since the weights or the data are too large");
  return { gradient, total };
}

/** Σ (inputs + 1) · units, for `widths` such as [2, 3, 2]: the inputs first, then each layer's units. */
export function networkParameterCount(widths: Vector): number {
  checkList("widths", widths);
  for (const [l, width] of widths.entries()) checkInteger(`widths[${l}]`, width, 1);
  return sum(widths.slice(1).map((units, l) => (widths[l] + 1) * units));
}

/**
 * A seeded start, with one activation a layer. Weights are uniform within ±√(6 / (inputs + units)), which is Glorot and
 * Bengio's rule for keeping activations of a like size from layer to layer. Biases are 0.
 */
export function randomNetwork(widths: Vector, activations: readonly Activation[], seed: number): Network {
  demand(networkParameterCount(widths) > 0, "widths", "must give the inputs and at least one layer");
  checkList("activations", activations, widths.length - 1);
  const random = randomSource(seed);
  return activations.map((activation, l) => {
    checkChoice(`activations[${l}]`, activation, ACTIVATION_NAMES);
    const [inputs, units] = widths.slice(l);
    const reach = Math.sqrt(6 / (inputs + units));
    const weights = indices(units).map(() => indices(inputs).map(() => reach * (2 * random.fraction() - 1)));
    return { weights, biases: zeros(units), activation };
  });
}

export default {
  "network.forward": {
    run: ({ layers, x }) => ({
      outputs: predictNetwork(layers, x),
      parameters: networkParameterCount([x[0].length, ...layers.map(({ biases }) => biases.length)]),
    }),
  },
  "network.gradient": { run: ({ layers, x, y, loss }) => networkGradient(layers, x, y, loss) },
} satisfies OperationsFor<typeof contracts>;
