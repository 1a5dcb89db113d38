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
import { indices, subtract, sum, transpose, zeros } from "../math/vectors.js";
import { ACTIVATION_RULES } from "./activation-rules.js";
import { ACTIVATION_NAMES, checkLayers, checkNetworkLoss } from "./layers.js";
import { ROW_LOSSES } from "./losses.js";
import { addCombination, affine } from "./products.js";

/** Few enough that their activations stay in the cache, whatever the number of rows. */
const ROWS_AT_A_TIME = 64;

export type Network = readonly NetworkLayer[];

/** The row and then each layer's activations, and the last layer's scores. Its arguments are unchecked. */
export function propagateRow(
  layers: Network,
  row: Vector,
  rules = ACTIVATION_RULES,
): { activations: Vector[]; scores: Vector } {
  const activations = [row];
  let scores = row;
  for (let l = 0; l < layers.length; l++) {
    // zⱼ = Σᵢ wⱼᵢxᵢ + bⱼ
    scores = affine(layers[l].weights, activations[l], layers[l].biases);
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
  for (let start = 0; start < x.length; start += ROWS_AT_A_TIME) {
    const passes = x.slice(start, start + ROWS_AT_A_TIME).map((row) => propagateRow(layers, row, rules));
    // δ = ∂L/∂z, for each row. A cross-entropy cancels the derivative of its activation, which leaves a − y.
    let deltas: Matrix = passes.map(({ activations, scores }, row) => {
      const outputs = activations[last + 1];
      total += ROW_LOSSES[loss](loss === "squared" ? outputs : scores, y[start + row]);
      const residuals = subtract(outputs, y[start + row]);
      if (loss !== "squared") return residuals;
      const byOutput = residuals.map((residual) => 2 * residual);
      return rules[layers[last].activation].backward(outputs, byOutput);
    });
    for (let l = last; l >= 0; l--) {
      const inputs = passes.map(({ activations }) => activations[l]);
      // ∂L/∂wⱼᵢ = Σ δⱼxᵢ and ∂L/∂bⱼ = Σ δⱼ, over the rows
      transpose(deltas).forEach((ofUnit, j) => {
        addCombination(gradient[l].weights[j], ofUnit, inputs);
        gradient[l].biases[j] += sum(ofUnit);
      });
      if (l === 0) break;
      // ∂L/∂xᵢ = Σⱼ δⱼwⱼᵢ
      const { backward } = rules[layers[l - 1].activation];
      const nothing = zeros(inputs[0].length);
      deltas = deltas.map((delta, row) =>
        backward(inputs[row], addCombination(nothing.slice(), delta, layers[l].weights)),
      );
    }
  }
  return { gradient, total };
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
