import type { NetworkClassifyInput, NetworkTrainInput } from "../../../contract/networks/descent.js";
import { Unsupported } from "../../../core/target.js";
import { type Binding, binding } from "../../npm/libraries.js";
import { type FeedForwardClass, feedForward } from "../fnn.js";

const bindings: Binding[] = [
  binding<FeedForwardClass>("ml-fnn", (Network, version) => ({
    "network.train": {
      run({ layers, x, y, loss, learningRate, epochs }: NetworkTrainInput) {
        if (loss !== "crossEntropy") throw new Unsupported("the only loss is the cross-entropy");
        const labels = y.map((row) => row.indexOf(1));
        // The library gives its output units to the classes in order of first appearance.
        const classes = [...new Set([...labels, ...y[0].keys()])];
        const last = layers[layers.length - 1];
        const reordered = {
          ...last,
          weights: classes.map((k) => last.weights[k]),
          biases: classes.map((k) => last.biases[k]),
        };
        // regularization 0: the operation has no penalty.
        const network = feedForward(Network, version, layers.with(-1, reordered), {
          learningRate,
          iterations: epochs,
          regularization: 0,
        });
        network.train(x, labels);
        const trained = network.model.map(({ W, b }) => ({
          weights: W.transpose().to2DArray(),
          biases: b.to2DArray()[0],
        }));
        const restored = <Item>(units: Item[]): Item[] => units.map((_, k) => units[classes.indexOf(k)]);
        const { weights, biases } = trained[trained.length - 1];
        return { layers: trained.with(-1, { weights: restored(weights), biases: restored(biases) }) };
      },
    },
    "network.classify": {
      run({ x, y, hiddenUnits, queries }: NetworkClassifyInput) {
        // The operation trains until the rows are fitted, and the default is 50 small steps.
        const network = new Network({ hiddenLayers: [hiddenUnits], iterations: 500 });
        network.train(x, y);
        return { predictions: network.predict(queries) };
      },
    },
  })),
];

export default bindings;
