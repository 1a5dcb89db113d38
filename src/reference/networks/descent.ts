/**
 * Gradient descent, θ ← θ − λ∇L, on all rows at once or in mini-batches. See spec/descent.md.
 *
 * A linear model is a network of one identity layer. An epoch costs O(rows · parameters).
 */
import type contracts from "../../contract/networks/descent.js";
import type { LayerParameters, NetworkLoss } from "../../contract/networks/networks.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkInteger, checkLabels, checkList, checkMatrix, checkPositive, demand } from "../math/arguments.js";
import { classesOf } from "../math/labels.js";
import { permutation, randomSource } from "../math/random.js";
import { argMax, indices, meanRow } from "../math/vectors.js";
import { checkNetworkLoss } from "./network-arguments.js";
import { areFinite, backpropagate, type Network, predictNetwork, randomNetwork } from "./networks.js";

export interface DescentOptions {
  readonly epochs: number;
  /** The default is "squared". It is summed over a batch, so a larger batch takes a longer step. */
  readonly loss?: NetworkLoss;
  /** The default is the lecture's 0.01. */
  readonly learningRate?: number;
  /** The default is all rows. */
  readonly batchSize?: number;
  /** For each epoch, the order in which to take the rows. The default is the order of x. */
  readonly orders?: Matrix;
}

export interface Descent {
  readonly layers: Network;
  /** For each epoch, the sum of its batches' losses, each from before that batch's update. */
  readonly losses: Vector;
}

/** θ − λ∇L */
export function descentStep(layers: Network, gradient: readonly LayerParameters[], learningRate: number): Network {
  const moved = (values: Vector, slopes: Vector): Vector => values.map((value, i) => value - learningRate * slopes[i]);
  return layers.map(({ weights, biases, activation }, l) => ({
    weights: weights.map((unit, j) => moved(unit, gradient[l].weights[j])),
    biases: moved(biases, gradient[l].biases),
    activation,
  }));
}

/** Cuts an order of m rows into ⌈m / batchSize⌉ batches. */
export function epochBatches(order: Vector, batchSize: number): Matrix {
  checkInteger("batchSize", batchSize, 1);
  return indices(Math.ceil(order.length / batchSize)).map((b) => order.slice(b * batchSize, (b + 1) * batchSize));
}

/** A fresh random order of the rows for each epoch. */
export function shuffledOrders(rows: number, epochs: number, seed: number): Matrix {
  checkInteger("rows", rows, 1);
  checkInteger("epochs", epochs, 1);
  const random = randomSource(seed);
  return indices(epochs).map(() => permutation(rows, random));
}

/** One step for each batch of rows, and the sum of the batches' losses. */
function descendEpoch(
  start: Network,
  x: Matrix,
  y: Matrix,
  batches: Matrix,
  loss: NetworkLoss,
  learningRate: number,
): { layers: Network; total: number } {
  let layers = start;
  let total = 0;
  for (const batch of batches) {
    const [rows, targets] = [batch.map((i) => x[i]), batch.map((i) => y[i])];
    // The whole gradient is taken before any parameter moves.
    const { gradient, total: batchLoss } = backpropagate(layers, rows, targets, loss);
    layers = descentStep(layers, gradient, learningRate);
    demand(areFinite(layers), "learningRate", `is ${learningRate}, at which the weights grow until they overflow`);
    total += batchLoss;
  }
  return { layers, total };
}

function checkOrders(orders: Matrix, epochs: number, rows: number): void {
  checkList("orders", orders, epochs);
  orders.forEach((order, epoch) => {
    checkList(`orders[${epoch}]`, order, rows);
    const listed = new Set(order.filter((row) => Number.isInteger(row) && row >= 0 && row < rows));
    demand(listed.size === rows, `orders[${epoch}]`, `must list each row from 0 to ${rows - 1} once`);
  });
}

/** Takes exactly the steps asked for, even where they raise the loss. It throws if the weights overflow. */
export function trainNetwork(start: Network, x: Matrix, y: Matrix, options: DescentOptions): Descent {
  const { epochs, loss = "squared", learningRate = 0.01, batchSize, orders } = options;
  checkNetworkLoss(start, x, y, loss);
  checkInteger("epochs", epochs, 1);
  checkPositive("learningRate", learningRate);
  if (orders !== undefined) checkOrders(orders, epochs, x.length);
  const losses: number[] = [];
  let layers = start;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = epochBatches(orders?.[epoch] ?? indices(x.length), batchSize ?? x.length);
    const after = descendEpoch(layers, x, y, batches, loss, learningRate);
    layers = after.layers;
    losses.push(after.total);
  }
  return { layers, losses };
}

export interface NetworkClassifierOptions {
  /** The default is 16. */
  readonly hiddenUnits?: number;
  /** The default is 100. */
  readonly epochs?: number;
  /** The default is 0. */
  readonly seed?: number;
}

export interface NetworkClassifier {
  /** One for each unit of the last layer. */
  readonly classes: readonly Label[];
  /** The network takes (x − center) / spread, which is within ±1 on the training rows. */
  readonly center: Vector;
  readonly spread: Vector;
  readonly layers: Network;
}

function rescaled(x: Matrix, { center, spread }: Pick<NetworkClassifier, "center" | "spread">): Matrix {
  return x.map((row) => row.map((value, j) => (value - center[j]) / spread[j]));
}

/** A hidden layer of tanh units and then a softmax, trained on the cross-entropy in shuffled batches of 32. */
export function fitNetworkClassifier(
  x: Matrix,
  y: readonly Label[],
  { hiddenUnits = 16, epochs = 100, seed = 0 }: NetworkClassifierOptions = {},
): NetworkClassifier {
  checkMatrix("x", x);
  checkLabels("y", y, x.length);
  checkInteger("hiddenUnits", hiddenUnits, 1);
  checkInteger("epochs", epochs, 1);
  const classes = classesOf(y);
  const center = meanRow(x);
  const spread = center.map((mean, j) => x.reduce((most, row) => Math.max(most, Math.abs(row[j] - mean)), 0) || 1);
  demand(spread.every(Number.isFinite), "x", "has a feature whose range overflows: rescale it");
  const inputs = rescaled(x, { center, spread });
  const targets = y.map((label) => classes.map((name) => Number(name === label)));

  const random = randomSource(seed);
  const batchSize = Math.min(32, x.length);
  // The loss is a sum, so this is a step of 1/2 along a batch's mean gradient.
  const learningRate = 0.5 / batchSize;
  let layers = randomNetwork([center.length, hiddenUnits, classes.length], ["tanh", "softmax"], random.below(2 ** 31));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = epochBatches(permutation(x.length, random), batchSize);
    ({ layers } = descendEpoch(layers, inputs, targets, batches, "crossEntropy", learningRate));
  }
  return { classes, center, spread, layers };
}

export function predictNetworkClass(model: NetworkClassifier, queries: Matrix): Label[] {
  checkMatrix("queries", queries, model.center.length);
  return predictNetwork(model.layers, rescaled(queries, model)).map((outputs) => model.classes[argMax(outputs)]);
}

export default {
  "network.train": {
    run: ({ layers, x, y, ...options }) => trainNetwork(layers, x, y, options),
  },
  "network.classify": {
    run: ({ x, y, queries, ...options }) => ({
      predictions: predictNetworkClass(fitNetworkClassifier(x, y, options), queries),
    }),
  },
} satisfies OperationsFor<typeof contracts>;
