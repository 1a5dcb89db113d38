/**
 * Networks of dense layers, aⱼ = f(Σᵢ wⱼᵢxᵢ + bⱼ), and their gradients by backpropagation. See spec/networks.md.
 *
 * A network is its list of layers. Both passes cost O(rows · parameters).
 */
import type contracts from "../contract/networks.js";
import type { Activation, LayerParameters, NetworkLayer, NetworkLoss } from "../contract/networks.js";
import type { Matrix, Vector } from "../contract/support/fields.js";
import type { OperationsFor } from "../contract/support/target.js";
import { ROW_LOSSES } from "./losses.js";
import { sigmoid, softmax } from "./support/activations.js";
import { checkChoice, checkInteger, checkList, demand } from "./support/arguments.js";
import { ACTIVATION_NAMES, checkLayers, checkNetworkLoss } from "./support/layers.js";
import { randomSource } from "./support/random.js";
import { dot, indices, subtract, sum, zeros } from "./support/vectors.js";

export type Network = readonly NetworkLayer[];

export interface ActivationRule {
  /** A layer's activations a, from its scores z. */
  forward(z: Vector): Vector;
  /** ∂L/∂z, from a and ∂L/∂a. */
  backward(a: Vector, gradient: Vector): Vector;
}

export type ActivationRules = Readonly<Record<Activation, ActivationRule>>;

export const ACTIVATION_RULES: ActivationRules = {
  identity: { forward: (z) => z, backward: (_, gradient) => gradient },
  sigmoid: { forward: (z) => z.map(sigmoid), backward: (a, gradient) => gradient.map((g, j) => g * a[j] * (1 - a[j])) },
  tanh: { forward: (z) => z.map(Math.tanh), backward: (a, gradient) => gradient.map((g, j) => g * (1 - a[j] * a[j])) },
  relu: {
    forward: (z) => z.map((score) => Math.max(0, score)),
    backward: (a, gradient) => gradient.map((g, j) => (a[j] > 0 ? g : 0)),
  },
  softmax: {
    forward: softmax,
    backward(a, gradient) {
      const meanGradient = dot(a, gradient);
      return gradient.map((g, j) => a[j] * (g - meanGradient));
    },
  },
};

/** zⱼ = Σᵢ wⱼᵢxᵢ + bⱼ */
function scoresOf({ weights, biases }: LayerParameters, inputs: Vector): number[] {
  const scores: number[] = [];
  for (let j = 0; j < weights.length; j++) {
    const unit = weights[j];
    let total = 0;
    for (let i = 0; i < unit.length; i++) total += unit[i] * inputs[i];
    scores.push(total + biases[j]);
  }
  return scores;
}

/** The row and then each layer's activations, and the last layer's scores. Its arguments are unchecked. */
export function propagateRow(
  layers: Network,
  row: Vector,
  rules = ACTIVATION_RULES,
): { activations: Vector[]; scores: Vector } {
  const activations = [row];
  let scores = row;
  for (let l = 0; l < layers.length; l++) {
    scores = scoresOf(layers[l], activations[l]);
    activations.push(rules[layers[l].activation].forward(scores));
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

/** The summed loss and its gradient. Its arguments are unchecked. */
export function backpropagate(
  layers: Network,
  x: Matrix,
  y: Matrix,
  loss: NetworkLoss,
  rules = ACTIVATION_RULES,
): { gradient: LayerParameters[]; total: number } {
  const gradient = layers.map(({ weights, biases }) => ({
    weights: weights.map((unit) => zeros(unit.length)),
    biases: zeros(biases.length),
  }));
  const last = layers.length - 1;
  let total = 0;
  for (let row = 0; row < x.length; row++) {
    const { activations, scores } = propagateRow(layers, x[row], rules);
    const outputs = activations[last + 1];
    total += ROW_LOSSES[loss](loss === "squared" ? outputs : scores, y[row]);
    // δ = ∂L/∂z. A cross-entropy cancels the derivative of its activation, which leaves a − y.
    let delta: Vector = subtract(outputs, y[row]);
    if (loss === "squared") {
      const byOutput = delta.map((residual) => 2 * residual);
      delta = rules[layers[last].activation].backward(outputs, byOutput);
    }
    for (let l = last; l >= 0; l--) {
      // ∂L/∂wⱼᵢ = δⱼxᵢ and ∂L/∂bⱼ = δⱼ
      for (let j = 0; j < delta.length; j++) {
        addMultiple(gradient[l].weights[j], delta[j], activations[l]);
        gradient[l].biases[j] += delta[j];
      }
      if (l === 0) break;
      // ∂L/∂xᵢ = Σⱼ δⱼwⱼᵢ
      const byInput = zeros(activations[l].length);
      for (let j = 0; j < delta.length; j++) addMultiple(byInput, delta[j], layers[l].weights[j]);
      delta = rules[layers[l - 1].activation].backward(activations[l], byInput);
    }
  }
  return { gradient, total };
}

function addMultiple(totals: number[], factor: number, values: Vector): void {
  for (let i = 0; i < totals.length; i++) totals[i] += factor * values[i];
}

/** The loss, summed over rows and outputs, and its partial derivatives, laid out as the layers are. */
export function networkGradient(
  layers: Network,
  x: Matrix,
  y: Matrix,
  loss: NetworkLoss = "squared",
): { gradient: LayerParameters[]; total: number } {
  checkNetworkLoss(layers, x, y, loss);
  return backpropagate(layers, x, y, loss);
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
