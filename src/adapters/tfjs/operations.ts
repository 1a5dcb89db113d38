import type { Scalar, Tensor, Tensor2D, Variable } from "@tensorflow/tfjs-core";
import type { Sequential } from "@tensorflow/tfjs-layers";
import type { NetworkTrainInput } from "../../contract/networks/descent.js";
import type { LossInput, LossName } from "../../contract/networks/losses.js";
import type { NetworkForwardInput, NetworkGradientInput, NetworkLayer } from "../../contract/networks/networks.js";
import type { Matrix } from "../../core/fields.js";
import type { Operation } from "../../core/target.js";

export type Core = typeof import("@tensorflow/tfjs-core");
export type Layers = typeof import("@tensorflow/tfjs-layers");

const SINGLE = { precision: "float32" } as const;
/** The default reduction of `tf.losses`, and the only one of `fit`. */
const AVERAGED = { ...SINGLE, conventions: { reduction: "termMean" } } as const;
const COMPILED_LOSSES = {
  squared: "meanSquaredError",
  binaryCrossEntropy: "binaryCrossentropy",
  crossEntropy: "categoricalCrossentropy",
};

/** From a model's list of kernel, bias, kernel, bias and so on. A kernel has one row an input. */
function layersOf(tf: Core, tensors: readonly Tensor[]): object[] {
  return tensors.flatMap((kernel, at) =>
    at % 2 === 0 ? { weights: tf.transpose(kernel).arraySync(), biases: tensors[at + 1].arraySync() } : [],
  );
}

export function operationsOf(tf: Core, { sequential, layers: { dense } }: Layers): Record<string, Operation> {
  const table = (rows: Matrix): Tensor2D => tf.tensor2d(rows as number[][]);
  const losses: Record<LossName, (y: Tensor, scores: Tensor) => Scalar> = {
    squared: tf.losses.meanSquaredError,
    absolute: tf.losses.absoluteDifference,
    // hingeLoss documents its labels as 0 and 1.
    hinge: (y, scores) => tf.losses.hingeLoss(tf.relu(y), scores),
    binaryCrossEntropy: tf.losses.sigmoidCrossEntropy,
    crossEntropy: tf.losses.softmaxCrossEntropy,
  };

  /** Tensors are not garbage-collected, and `tidy` cannot wait for `fit`. */
  async function withModel(layers: readonly NetworkLayer[], use: (model: Sequential) => unknown): Promise<unknown> {
    tf.engine().startScope();
    const model = sequential({
      layers: layers.map(({ weights, biases, activation }) =>
        dense({
          inputDim: weights[0].length,
          units: biases.length,
          activation: activation === "identity" ? "linear" : activation,
          weights: [tf.transpose(table(weights)), tf.tensor1d([...biases])],
        }),
      ),
    });
    try {
      return await use(model);
    } finally {
      model.dispose();
      tf.engine().endScope();
    }
  }

  return {
    "loss.evaluate": {
      ...AVERAGED,
      run: ({ loss, scores, y }: LossInput) =>
        tf.tidy(() => ({ total: losses[loss](table(y), table(scores)).arraySync() })),
    },
    "network.forward": {
      ...SINGLE,
      run: ({ layers, x }: NetworkForwardInput) =>
        withModel(layers, (model) => ({
          outputs: (model.predict(table(x)) as Tensor).arraySync(),
          parameters: model.countParams(),
        })),
    },
    "network.gradient": {
      ...AVERAGED,
      run({ layers, x, y, loss }: NetworkGradientInput) {
        // The cross-entropies of tf.losses take scores, and apply the last activation themselves.
        const scoring =
          loss === "squared" ? layers : layers.with(-1, { ...layers[layers.length - 1], activation: "identity" });
        return withModel(scoring, (model) => {
          const variables = model.getWeights() as Variable[];
          const { value, grads } = tf.variableGrads(
            () => losses[loss](table(y), model.apply(table(x)) as Tensor),
            variables,
          );
          return {
            gradient: layersOf(
              tf,
              variables.map(({ name }) => grads[name]),
            ),
            total: value.arraySync(),
          };
        });
      },
    },
    "network.train": {
      ...AVERAGED,
      accepts: ["batchSize"],
      run: ({ layers, x, y, loss, learningRate, epochs, batchSize = x.length }: NetworkTrainInput) =>
        withModel(layers, async (model) => {
          model.compile({ optimizer: tf.train.sgd(learningRate), loss: COMPILED_LOSSES[loss] });
          // The operation takes the rows in order. There is no page to keep responsive, so nothing need yield.
          const options = { epochs, batchSize, shuffle: false, verbose: 0, yieldEvery: "never" } as const;
          const { history } = await model.fit(table(x), table(y), options);
          return { layers: layersOf(tf, model.getWeights()), losses: history.loss };
        }),
    },
  };
}
