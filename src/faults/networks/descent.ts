import type contracts from "../../contract/networks/descent.js";
import type { NetworkTrainInput } from "../../contract/networks/descent.js";
import type { FaultsFor } from "../../core/check.js";
import type { Matrix } from "../../core/fields.js";
import { indices, zeros } from "../../reference/math/vectors.js";
import reference, { type Descent, descentStep, epochBatches } from "../../reference/networks/descent.js";
import { backpropagate, type Network, type NetworkGradient } from "../../reference/networks/networks.js";
import { mapNumbers, undeclaredFloat32 } from "../generic/changes.js";
import { ownStartFaults } from "./own-start.js";

const { run: train } = reference["network.train"];

/** Learns from one batch: the layers after it, and its loss before. */
type BatchUpdate = (layers: Network, x: Matrix, y: Matrix, epoch: number) => { layers: Network; total: number };

/** The reference with its update replaced. `updateFor` is called once a run, so the update can keep state. */
export function withUpdate(
  updateFor: (input: NetworkTrainInput) => BatchUpdate,
): (input: NetworkTrainInput) => Descent {
  return (input) => {
    const { x, y, epochs, orders, batchSize = x.length } = input;
    const update = updateFor(input);
    const losses = zeros(epochs);
    let layers: Network = input.layers;
    for (const epoch of losses.keys()) {
      for (const batch of epochBatches(orders?.[epoch] ?? indices(x.length), batchSize)) {
        const [rows, targets] = [batch.map((i) => x[i]), batch.map((i) => y[i])];
        const after = update(layers, rows, targets, epoch);
        layers = after.layers;
        losses[epoch] += after.total;
      }
    }
    return { layers, losses };
  };
}

interface Moment {
  readonly layers: Network;
  readonly gradient: NetworkGradient["gradient"];
  readonly epoch: number;
  readonly rows: number;
}

/** The reference with another way from a batch's gradient to the next layers. */
function withMove(moveFor: (input: NetworkTrainInput) => (moment: Moment) => Network) {
  return withUpdate((input) => {
    const move = moveFor(input);
    return (layers, x, y, epoch) => {
      const { gradient, total } = backpropagate(layers, x, y, input.loss);
      return { layers: move({ layers, gradient, epoch, rows: x.length }), total };
    };
  });
}

/** Each step repeats `share` of the one before. */
function withMomentum(share: number): (input: NetworkTrainInput) => Descent {
  return withMove(({ layers: start, learningRate }) => {
    let velocity = mapNumbers(start, () => 0);
    return ({ layers, gradient }) => {
      velocity = descentStep(
        mapNumbers(velocity, (value) => share * value),
        gradient,
        -1,
      );
      return descentStep(layers, velocity, learningRate);
    };
  });
}

export default {
  "network.train": [
    {
      name: "momentum",
      mistake: "a momentum of 0.9 is applied",
      cure: "Set the momentum to 0.",
      run: withMomentum(0.9),
    },
    {
      name: "uncleared-gradient",
      mistake: "each gradient is added to the ones before it",
      cure: "Clear the gradient after every update.",
      run: withMomentum(1),
    },
    {
      name: "default-penalty",
      mistake: "the weights decay under an L2 penalty of 0.01",
      cure: "Set the penalty to 0, and test whether it is absent, not whether it is falsy.",
      run: withMove(({ learningRate }) => ({ layers, gradient }) => {
        const penalty = layers.map(({ weights, biases }) => ({ weights, biases: zeros(biases.length) }));
        return descentStep(descentStep(layers, penalty, 0.01 * learningRate), gradient, learningRate);
      }),
    },
    {
      name: "falling-rate",
      mistake: "the learning rate falls by a hundredth each epoch",
      cure: "Keep the rate constant.",
      run: withMove(
        ({ learningRate }) =>
          ({ layers, gradient, epoch }) =>
            descentStep(layers, gradient, learningRate * 0.99 ** epoch),
      ),
    },
    {
      name: "clipped-steps",
      mistake: "each partial derivative is clipped to ±5 before the update",
      cure: "Turn gradient clipping off.",
      run: withMove(({ learningRate }) => ({ layers, gradient }) => {
        const clipped = mapNumbers(gradient, (slope) => Math.min(5, Math.max(-5, slope)));
        return descentStep(layers, clipped, learningRate);
      }),
    },
    {
      name: "biases-after-weights",
      mistake: "the biases' gradient is taken after the weights have moved",
      cure: "Take the whole gradient first, and then update everything.",
      run: withUpdate(({ loss, learningRate }) => (layers, x, y) => {
        const { gradient, total } = backpropagate(layers, x, y, loss);
        const moved = descentStep(layers, gradient, learningRate).map((one, l) => ({
          ...one,
          biases: layers[l].biases,
        }));
        const late = descentStep(moved, backpropagate(moved, x, y, loss).gradient, learningRate);
        return { layers: moved.map((one, l) => ({ ...one, biases: late[l].biases })), total };
      }),
    },
    {
      name: "drops-short-batch",
      mistake: "a last batch that is short makes no update",
      cure: "Run ⌈rows / batchSize⌉ batches.",
      run: withMove(
        ({ learningRate, batchSize = 0 }) =>
          ({ layers, gradient, rows }) =>
            rows < batchSize ? layers : descentStep(layers, gradient, learningRate),
      ),
    },
    {
      name: "default-batches",
      mistake: "without a batch size, batches of 200 rows are used",
      cure: "Take all rows as one batch.",
      run: (input) => train({ batchSize: 200, ...input }),
    },
    {
      name: "first-order-only",
      mistake: "every epoch takes the rows in the first epoch's order",
      cure: "Use each epoch's own order.",
      run: (input) => train({ ...input, orders: input.orders?.map((_, __, [first]) => first) }),
    },
    {
      name: "inverse-orders",
      mistake: "an order is read as each row's rank",
      cure: "Take row `order[0]` first, then row `order[1]`, and so on.",
      run: (input) =>
        train({ ...input, orders: input.orders?.map((order) => order.map((_, row) => order.indexOf(row))) }),
    },
    {
      name: "stops-at-small-gain",
      mistake: "updates stop once an epoch changes the loss by less than 1e-4",
      cure: "Turn early stopping off, and run every epoch.",
      run(input) {
        const { layers, losses } = train(input);
        const epochs = losses.findIndex((loss, epoch) => Math.abs(loss - losses[epoch - 1]) < 1e-4);
        return {
          layers: epochs < 0 ? layers : train({ ...input, epochs, orders: input.orders?.slice(0, epochs) }).layers,
        };
      },
    },
    {
      name: "loss-after-update",
      mistake: "each batch's loss is taken after its update",
      cure: "Record the loss from the same pass that gives the gradient.",
      run: withUpdate(({ loss, learningRate }) => (layers, x, y) => {
        const next = descentStep(layers, backpropagate(layers, x, y, loss).gradient, learningRate);
        return { layers: next, total: backpropagate(next, x, y, loss).total };
      }),
    },
    {
      name: "overwrites-layers",
      fails: "mutation",
      mistake: "the caller's starting weights are overwritten",
      cure: "Copy the layers before updating them.",
      run(input) {
        const result = train(input);
        Object.assign(input.layers, result.layers);
        return result;
      },
    },
    undeclaredFloat32(train),
  ],
  "network.classify": ownStartFaults,
} satisfies FaultsFor<typeof contracts>;
