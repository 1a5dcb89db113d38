import type { Bug } from "../../bug.js";

export default [
  {
    name: "forward-bias-per-input",
    file: "network-forward-loops",
    truth: "It adds the bias once for every input.",
    edits: [
      ["let sum = biases[j];", "let sum = 0;"],
      ["weights[j][i] * signal[i]", "weights[j][i] * signal[i] + biases[j]"],
    ],
  },
  {
    name: "forward-softmax-overflows",
    file: "network-forward-loops",
    truth: "Softmax does not subtract the greatest score, so large scores give NaN.",
    edits: [["Math.exp(v - top)", "Math.exp(v)"]],
  },
  {
    name: "backprop-tanh-applied-twice",
    file: "network-gradient-backprop",
    truth: "The tanh derivative applies tanh again to what is already the activation.",
    edits: [["1 - a[j] ** 2", "1 - Math.tanh(a[j]) ** 2"]],
  },
  {
    name: "backprop-wrong-layer-activation",
    file: "network-gradient-backprop",
    truth: "A hidden layer is differentiated with the next layer's activation.",
    edits: [["layers[l - 1].activation", "layers[l].activation"]],
  },
  {
    name: "backprop-relu-always-open",
    file: "network-gradient-backprop",
    truth: "The ReLU derivative tests the activation with >= 0, which always holds.",
    edits: [["a[j] > 0", "a[j] >= 0"]],
  },
  {
    name: "backprop-bias-last-row-only",
    file: "network-gradient-backprop",
    truth: "The bias gradient is overwritten by each row instead of summed.",
    edits: [["biases[j] += delta[j]", "biases[j] = delta[j]"]],
  },
  {
    name: "train-backpropagates-new-weights",
    file: "network-train-minibatch",
    truth: "It passes the error back through weights that it has already updated.",
    edits: [["d * net[l].weights[j][i]", "d * next[l].weights[j][i]"]],
  },
  {
    name: "train-drops-short-batch",
    file: "network-train-minibatch",
    truth: "It skips the last batch if that is short.",
    edits: [["start < order.length", "start + batchSize <= order.length"]],
  },
  {
    name: "train-short-batch-wrong-mean",
    file: "network-train-minibatch",
    truth: "It divides a short batch's gradient by the full batch size.",
    edits: [["learningRate / batch.length", "learningRate / batchSize"]],
  },
  {
    name: "train-reuses-first-order",
    file: "network-train-minibatch",
    truth: "Every epoch uses the first epoch's order.",
    edits: [["orders[epoch]", "orders[0]"]],
  },
  {
    name: "network-zero-start",
    file: "network-classify-online",
    truth: "All weights start at 0, so the hidden layer never learns.",
    edits: [["random() * 2 - 1", "0"]],
  },
  {
    name: "network-queries-not-scaled",
    file: "network-classify-online",
    truth: "It standardises the training rows but not the queries.",
    edits: [["forward(scale(query))", "forward(query)"]],
  },
  {
    name: "hinge-not-clamped",
    file: "loss-clipped-probabilities",
    truth: "The hinge loss goes negative beyond the margin.",
    edits: [["Math.max(0, 1 - target * score)", "1 - target * score"]],
  },
  {
    name: "cross-entropy-positive-term-only",
    file: "loss-clipped-probabilities",
    truth: "Binary cross-entropy leaves out the term for a target of 0.",
    edits: [[" + (1 - target) * Math.log(1 - p)", ""]],
  },
] satisfies Bug[];
