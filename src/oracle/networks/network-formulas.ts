/** A network's outputs, loss and gradient in any arithmetic, a whole table of rows at a time. */
import type { Activation, NetworkGradientInput, NetworkLayer } from "../../contract/networks/networks.js";
import type { Profile } from "../../core/declaration.js";
import type { Matrix } from "../../core/fields.js";
import type { Arithmetic } from "./arithmetic.js";
import { lossOfRow, reducer } from "./loss-formulas.js";

type Table<Value> = readonly (readonly Value[])[];

export type Parameters<Value> = { readonly weights: Table<Value>; readonly biases: readonly Value[] };
export type Layer<Value> = Parameters<Value> & { readonly activation: Activation };

export function parametersIn(layers: readonly NetworkLayer[]): number {
  return layers.reduce((count, { weights, biases }) => count + weights.length * weights[0].length + biases.length, 0);
}

export function mapParameters<From, To>(
  { weights, biases }: Parameters<From>,
  change: (value: From) => To,
): Parameters<To> {
  return { weights: weights.map((unit) => unit.map((weight) => change(weight))), biases: biases.map((b) => change(b)) };
}

export function layersIn<Value>(math: Arithmetic<Value>, layers: readonly NetworkLayer[]): Layer<Value>[] {
  return layers.map((layer) => ({ ...layer, ...mapParameters(layer, math.of) }));
}

function products<Value>(math: Arithmetic<Value>, a: readonly Value[], b: readonly Value[]): Value[] {
  return a.map((value, i) => math.times(value, b[i]));
}

function columnsOf<Value>(table: Table<Value>): Value[][] {
  return table[0].map((_, j) => table.map((row) => row[j]));
}

interface Stage<Value> {
  readonly inputs: Table<Value>;
  readonly scores: Table<Value>;
  readonly outputs: Table<Value>;
}

export function stagesOf<Value>(math: Arithmetic<Value>, layers: readonly Layer<Value>[], x: Matrix): Stage<Value>[] {
  const stages: Stage<Value>[] = [];
  for (const { weights, biases, activation } of layers) {
    const inputs = stages.at(-1)?.outputs ?? x.map((row) => row.map(math.of));
    const scores = inputs.map((row) =>
      weights.map((unit, j) => math.sum(products(math, unit, row).concat([biases[j]]))),
    );
    const outputs = scores.map((row) => {
      if (activation === "identity") return row;
      return activation === "softmax" ? math.softmax(row) : row.map(math[activation]);
    });
    stages.push({ inputs, scores, outputs });
  }
  return stages;
}

/** From ∂L/∂a to ∂L/∂z, by the chain rule. */
function throughActivation<Value>(
  math: Arithmetic<Value>,
  activation: Activation,
  { scores, outputs }: Stage<Value>,
  byOutput: Table<Value>,
): Table<Value> {
  if (activation === "identity") return byOutput;
  const one = math.of(1);
  return byOutput.map((row, i) => {
    if (activation === "softmax") {
      const mean = math.sum(products(math, outputs[i], row));
      return row.map((value, j) => math.times(outputs[i][j], math.minus(value, mean)));
    }
    const slopes = outputs[i].map((a, j) => {
      if (activation === "relu") return math.step(scores[i][j]);
      return activation === "sigmoid" ? math.times(a, math.minus(one, a)) : math.minus(one, math.times(a, a));
    });
    return products(math, slopes, row);
  });
}

export function lossAndGradient<Value>(
  math: Arithmetic<Value>,
  layers: readonly Layer<Value>[],
  { x, y, loss }: Omit<NetworkGradientInput, "layers">,
  profile: Profile,
): { gradient: Parameters<Value>[]; total: Value } {
  const stages = stagesOf(math, layers, x);
  const reduce = reducer(math, loss, y, profile);
  const { scores, outputs } = stages[stages.length - 1];
  const total = math.sum(y.map((row, i) => lossOfRow(math, loss, (loss === "squared" ? outputs : scores)[i], row)));

  const factor = math.of(loss === "squared" ? 2 : 1);
  let incoming: Table<Value> = outputs.map((row, i) =>
    row.map((a, j) => math.times(factor, math.minus(a, math.of(y[i][j])))),
  );
  const gradient: Parameters<Value>[] = [];
  for (let l = layers.length - 1; l >= 0; l--) {
    // For a cross-entropy, a − y is already the derivative by the last scores.
    const isByScore = loss !== "squared" && l === layers.length - 1;
    const byScore = isByScore ? incoming : throughActivation(math, layers[l].activation, stages[l], incoming);
    const [units, inputs] = [columnsOf(byScore), columnsOf(stages[l].inputs)];
    gradient[l] = {
      weights: units.map((unit) => inputs.map((input) => reduce(math.sum(products(math, unit, input))))),
      biases: units.map((unit) => reduce(math.sum(unit))),
    };
    const outgoing = l > 0 ? columnsOf(layers[l].weights) : [];
    incoming = byScore.map((row) => outgoing.map((weights) => math.sum(products(math, weights, row))));
  }
  return { gradient, total: reduce(total) };
}
