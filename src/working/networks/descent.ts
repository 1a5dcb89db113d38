/** Gradient descent, worked: the first update in full, and then each update's gradient and result. */
import type contracts from "../../contract/networks/descent.js";
import type { NetworkTrainInput, NetworkTrainOutput } from "../../contract/networks/descent.js";
import type { LayerParameters } from "../../contract/networks/networks.js";
import { show } from "../../core/show.js";
import type { WorkingsFor } from "../../core/working.js";
import { forcedClasses } from "../../oracle/networks/descent.js";
import { classesOf } from "../../reference/math/labels.js";
import { indices, sum } from "../../reference/math/vectors.js";
import { descentStep, epochBatches } from "../../reference/networks/descent.js";
import type { Network } from "../../reference/networks/networks.js";
import { bothPasses } from "./passes.js";
import type { Pen } from "./row-loss.js";

function updated(layers: Network, gradient: readonly LayerParameters[], rate: number, { say, step }: Pen): Network {
  const weightRate = step("the learning rate of the weights", rate);
  const biasRate = step("the learning rate of the biases", rate);
  const biased = descentStep(layers, gradient, biasRate);
  return descentStep(layers, gradient, weightRate).map((layer, l) => {
    const { biases } = biased[l];
    say`  layers[${l}]: W = ${layers[l].weights} − ${rate} · ${gradient[l].weights}`;
    say`      = ${layer.weights}`;
    say`    b = ${layers[l].biases} − ${rate} · ${gradient[l].biases} = ${biases}`;
    return { ...layer, biases };
  });
}

function train(input: NetworkTrainInput, pen: Pen): NetworkTrainOutput {
  const { x, y, loss, learningRate, epochs, batchSize = x.length, orders } = input;
  const { say, step, each, profile } = pen;
  const silent: Pen = { ...pen, say() {} };
  let { layers } = input;
  const losses = each("the epochs", indices(epochs)).map((epoch) => {
    const inOrder = step("the order in which the rows stand in x", indices(x.length));
    const order = step("the epoch's order of rows", orders?.[epoch] ?? inOrder);
    const batches = each("an epoch's batches", epochBatches(order, step("the batch size", batchSize)));
    const shares = batches.flatMap((batch, b) => {
      if (batch.length < batchSize && !step("the decision to use a short last batch", true)) return [];
      const rows = each("a batch's rows", batch);
      const isFirst = epoch === 0 && b === 0;
      if (isFirst) say`the first batch holds x at positions ${rows}`;
      const data = { layers, x: rows.map((i) => x[i]), y: rows.map((i) => y[i]), loss };
      const { gradient, total } = bothPasses(data, isFirst ? pen : silent, learningRate);
      say`epoch ${epoch + 1}, batch ${rows}: L = ${total}, and each parameter θ becomes θ − λ·∂L/∂θ`;
      layers = updated(layers, gradient, step("the learning rate", learningRate), pen);
      const share = profile.conventions.reduction === "sum" ? 1 : rows.length / x.length;
      return total * step("a batch's weight in the epoch's loss", share);
    });
    const total = step("an epoch's loss", sum(each("the losses of an epoch's batches", shares)));
    const weighting = profile.conventions.reduction === "sum" ? "" : ", each times its share of the rows";
    if (shares.length > 1) say`epoch ${epoch + 1}'s loss is its batches' losses${weighting}: Σ ${shares} = ${total}`;
    return total;
  });
  return { layers: layers.map(({ weights, biases }) => ({ weights, biases })), losses };
}

export default {
  "network.train": { work: train },
  "network.classify": {
    work(input, { say, rightAnswer }) {
      say`the start is random, so no weights are prescribed, and each prediction is one of ${classesOf(input.y)}`;
      say`where the classes lie far apart, a trained network must give each training row its own class`;
      for (const [i, forced] of forcedClasses(input).entries()) {
        if (forced === undefined) say`  query ${input.queries[i]}: any class is accepted`;
        else say`  query ${input.queries[i]} is such a row, so the prediction is ${show(forced)}`;
      }
      return rightAnswer();
    },
    stages: [
      {
        right: "each prediction is one of the classes in y",
        wrong: "a prediction is none of the classes in y",
        holds: ({ y }, { predictions }) => predictions.every((label) => y.includes(label)),
      },
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
