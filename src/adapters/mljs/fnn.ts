/** Puts given layers into an ml-fnn network, for the topics on networks and descent. The package has no types. */
import type { NetworkLayer } from "../../contract/networks/networks.js";
import type { Label, Matrix } from "../../core/fields.js";
import { Unsupported } from "../../core/target.js";

interface Table {
  set(row: number, column: number, value: number): void;
  transpose(): Table;
  to2DArray(): number[][];
}

export interface FeedForward {
  readonly model: readonly { readonly W: Table; readonly b: Table }[];
  buildNetwork(inputs: number, outputs: number): void;
  propagate(x: Table): Table;
  train(x: Matrix, y: readonly Label[]): void;
  predict(x: Matrix): Label[];
}

export type FeedForwardClass = new (options: object) => FeedForward;

/** The layers and `propagate` are private, so on another version a failure could be this file's. */
const STUDIED_VERSION = "5.0.0";

export function feedForward(
  Network: FeedForwardClass,
  version: string,
  layers: readonly NetworkLayer[],
  options = {},
): FeedForward {
  if (version !== STUDIED_VERSION) {
    throw new Unsupported(
      `given weights need private parts of ml-fnn, which the adapter knows only in ${STUDIED_VERSION}`,
    );
  }
  const [hidden, last] = [layers.slice(0, -1), layers[layers.length - 1]];
  const [activation, ...others] = new Set(hidden.map((layer) => layer.activation));
  if (last.activation !== "softmax" || !activation || activation === "softmax" || others.length > 0) {
    throw new Unsupported("a network is hidden layers of one activation, and then a softmax");
  }
  const network = new Network({
    hiddenLayers: hidden.map(({ biases }) => biases.length),
    activation: activation === "sigmoid" ? "logistic" : activation,
    ...options,
  });
  // Starting weights are no option, so the random ones are replaced.
  network.buildNetwork(layers[0].weights[0].length, last.biases.length);
  layers.forEach(({ weights, biases }, l) => {
    const { W, b } = network.model[l];
    for (const [j, unit] of weights.entries()) {
      for (const [i, weight] of unit.entries()) W.set(i, j, weight);
      b.set(0, j, biases[j]);
    }
  });
  return network;
}

/** The rows as a matrix of the package's own version of ml-matrix. */
export function tableFor(network: FeedForward, x: Matrix): Table {
  return new (network.model[0].W.constructor as new (rows: Matrix) => Table)(x);
}
