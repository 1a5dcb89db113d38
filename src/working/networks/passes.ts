/** A network's forward and backward passes, worked. */
import type { Activation, LayerParameters, NetworkGradientInput } from "../../contract/networks/networks.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { add, dot, subtract, sum, transpose } from "../../reference/math/vectors.js";
import { ACTIVATION_RULES } from "../../reference/networks/activation-rules.js";
import { descentStep } from "../../reference/networks/descent.js";
import { inputGradient, type Network, type NetworkGradient } from "../../reference/networks/networks.js";
import { lossFormula, type Pen, rowLoss, totalLoss } from "./row-loss.js";

/** One row in one layer. */
interface Visit {
  readonly inputs: Vector;
  readonly scores: Vector;
  readonly outputs: Vector;
}

const DERIVATIVES: Readonly<Record<Activation, string>> = {
  identity: "g",
  sigmoid: "g·a·(1 − a)",
  tanh: "g·(1 − a²)",
  relu: "g·(1 if z > 0, else 0)",
  softmax: "(g − Σ a·g)·a",
};

/** For each row, its visit to each layer. */
export function forwardPass(layers: Network, x: Matrix, { say, step, each }: Pen): Visit[][] {
  say`each layer takes the outputs of the one before, and gives z = W·input + b and a = activation(z)`;
  return x.map((row, position) => {
    say`  row ${position}: input = ${row}`;
    let outputs = row;
    return layers.map(({ weights, biases, activation }, l) => {
      const inputs = outputs;
      const isLast = l === layers.length - 1;
      const products = step("a weight", weights).map((unit) =>
        sum(
          each(
            "a unit's inputs",
            unit.map((weight, i) => weight * inputs[i]),
          ),
        ),
      );
      const added = step(isLast ? "the last layer's bias" : "a hidden layer's bias", step("a unit's bias", biases));
      step("the number of the unit's inputs", inputs.length);
      const times = step("the number of times that a unit's bias is added", 1);
      const scores = step(
        "a unit's weighted sum z",
        add(
          products,
          added.map((bias) => times * bias),
        ),
      );
      outputs = step(
        "a unit's activation",
        step(`the value of ${activation}`, ACTIVATION_RULES[activation].forward(scores)),
      );
      outputs = step(isLast ? "the last layer's activation" : "a hidden layer's activation", outputs);
      say`    layers[${l}]: z = ${products} + ${added} = ${scores}`;
      if (activation !== "identity") say`      a = ${activation}(z) = ${outputs}`;
      return { inputs, scores, outputs };
    });
  });
}

/** δ = ∂L/∂z, from g = ∂L/∂a. The first two steps are what people put in the derivative's formula by mistake. */
function throughActivation(activation: Activation, visit: Visit, g: Vector, isLast: boolean, { step }: Pen): Vector {
  const { forward, backward } = ACTIVATION_RULES[activation];
  step("the unit's sum before its activation", visit.scores);
  step("the activation function applied twice", forward(visit.outputs));
  const named = step(`the activation in the derivative of ${activation}`, visit.outputs);
  const a = step("the activation in the derivative's formula", named);
  const isSoftmax = activation === "softmax";
  const shared = isSoftmax ? step("the term Σ a·g in the derivative of softmax", dot(a, g)) : 0;
  const slopes = step(
    "the activation's derivative",
    isSoftmax
      ? a
      : backward(
          a,
          a.map(() => 1),
        ),
  );
  const name = isLast ? "the derivative of the last layer's activation" : "the derivative of a hidden activation";
  return step(name, step(`the derivative of ${activation}`, slopes)).map((slope, j) => slope * (g[j] - shared));
}

/** ∂L/∂W = Σ δ·input and ∂L/∂b = Σ δ, over the rows. */
function slopesOf(deltas: Matrix, visits: readonly Visit[], divisor: number, { step, each }: Pen): LayerParameters {
  step(
    "the layer's own output",
    visits.map(({ outputs }) => outputs),
  );
  const inputs = transpose(
    step(
      "the input that multiplies δ in a weight's gradient",
      visits.map((visit) => visit.inputs),
    ),
  );
  const rows = each("the rows that add to the gradient", [...deltas.keys()]);
  const units = transpose(deltas);
  return {
    weights: units.map((unit) => inputs.map((input) => sum(rows.map((i) => unit[i] * input[i])) / divisor)),
    biases: units.map(
      (unit) => sum(each("the rows that add to a bias's gradient", rows).map((i) => unit[i])) / divisor,
    ),
  };
}

/** With a learning rate, a layer's updated weights are a step too, since people send δ back through them by mistake. */
export function bothPasses({ layers, x, y, loss }: NetworkGradientInput, pen: Pen, rate?: number): NetworkGradient {
  const { say, step, profile } = pen;
  const last = layers.length - 1;
  const visits = forwardPass(layers, x, pen);
  say`a row's loss = ${lossFormula(loss, profile)}`;
  const losses = visits.map((row, position) => rowLoss(loss, { ...row[last], position, y: y[position] }, pen));
  const { total, divisor } = totalLoss(loss, y, losses, pen);

  const factor = loss === "squared" ? 2 * Number(profile.conventions.squaredFactor) : 1;
  const over = divisor === 1 ? "" : ` / ${divisor}`;
  let incoming: Matrix = visits.map((row, i) =>
    step(
      "the loss's derivative at the output",
      subtract(row[last].outputs, y[i]).map((error) => factor * error),
    ),
  );
  const gradient: LayerParameters[] = [];
  for (let l = last; l >= 0; l--) {
    const { activation, biases } = layers[l];
    const isCancelled = l === last && loss !== "squared";
    const source = l < last ? `Wᵀ·δ of layers[${l + 1}]` : `${factor}·(a − y)`;
    if (isCancelled)
      say`back through layers[${l}]: δ = ∂L/∂z = a − y, since the loss cancels the ${activation}'s derivative`;
    else say`back through layers[${l}]: g = ${source}, and δ = ∂L/∂z = ${DERIVATIVES[activation]}`;
    const deltas = incoming.map((g, i) => {
      const chained = throughActivation(activation, visits[i][l], g, l === last, pen);
      if (isCancelled) step("a − y times the activation's derivative", chained);
      const delta = step(l === last ? "the last layer's δ" : "a hidden layer's δ", isCancelled ? g : chained);
      if (isCancelled || activation === "identity") say`  row ${i}: δ = ${delta}`;
      else say`  row ${i}: g = ${g}, δ = ${delta}`;
      return delta;
    });
    gradient[l] = slopesOf(
      deltas,
      visits.map((row) => row[l]),
      step("the divisor of the summed gradient", divisor),
      pen,
    );
    say`  over the rows, ∂L/∂W = Σ δ·input${over} = ${gradient[l].weights}`;
    say`  over the rows, ∂L/∂b = Σ δ${over} = ${gradient[l].biases}`;
    if (l === 0) break;
    if (rate) step("the weight after its update", descentStep([layers[l]], [gradient[l]], rate)[0].weights);
    const weights = step("the weight that carries δ back to the layer before", layers[l].weights);
    incoming = deltas.map((delta) => inputGradient({ weights, biases }, delta));
  }
  const [weights, biases] = step("the gradient", [
    step(
      "a weight's gradient",
      gradient.map((layer) => layer.weights),
    ),
    step(
      "a bias's gradient",
      gradient.map((layer) => layer.biases),
    ),
  ] as const);
  return { gradient: weights.map((matrix, l) => ({ weights: matrix, biases: biases[l] })), total };
}
