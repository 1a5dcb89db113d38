import type { Bug } from "../../bug.js";

export default [
  {
    name: "softmax-over-the-batch",
    file: "mlp-linear-activation-forward",
    truth: "Activations run down the batch rather than along a row, which breaks softmax.",
    edits: [
      [
        "return Z.map(activations[layer.activation]);",
        "const columns = Z[0].map((_, j) => activations[layer.activation](Z.map((z) => z[j])));\n  return Z.map((_, i) => columns.map((column) => column[i]));",
      ],
    ],
  },
  {
    name: "bias-added-per-input",
    file: "mlp-linear-activation-forward",
    truth: "The bias is added inside the sum, once for each input.",
    edits: [["dot(w, a) + layer.biases[j]", "sum(w.map((v, k) => v * a[k] + layer.biases[j]))"]],
  },
  {
    name: "sigmoid-prime-applied-twice",
    file: "mlp-backward-with-caches",
    truth: "The sigmoid's derivative applies the sigmoid again to the cached activation.",
    edits: [["g * a[j] * (1 - a[j])", "(g * Math.exp(-a[j])) / (1 + Math.exp(-a[j])) ** 2"]],
  },
  {
    name: "relu-mask-includes-zero",
    file: "mlp-backward-with-caches",
    truth: "The ReLU mask tests the activation with >=, so it is always open.",
    edits: [["a[j] > 0 ?", "a[j] >= 0 ?"]],
  },
  {
    name: "bias-gradient-not-averaged",
    file: "mlp-backward-with-caches",
    truth: "The bias gradient is summed while the weight gradient is averaged.",
    edits: [["transpose(dZ).map(mean)", "transpose(dZ).map(sum)"]],
  },
  {
    name: "backward-uses-next-activation",
    file: "mlp-backward-with-caches",
    truth: "A hidden layer's derivative is that of the layer above it.",
    edits: [["activationBackward(layers[l - 1].activation", "activationBackward(layers[l].activation"]],
  },
  {
    name: "short-batch-dropped",
    file: "mlp-update-mini-batch",
    truth: "The last batch is dropped when it is short.",
    edits: [["start < n;", "start + size <= n;"]],
  },
  {
    name: "bias-gradient-overwritten",
    file: "mlp-update-mini-batch",
    truth: "The bias gradient keeps only the batch's last example.",
    edits: [["nablaB[l][j] += delta[j]", "nablaB[l][j] = delta[j]"]],
  },
  {
    name: "step-divided-by-all-rows",
    file: "mlp-update-mini-batch",
    truth: "The step is divided by the size of the data rather than of the batch.",
    edits: [["learningRate / batch.length", "learningRate / x.length"]],
  },
  {
    name: "training-changes-given-layers",
    file: "mlp-update-mini-batch",
    truth: "A shallow copy lets training overwrite the caller's layers.",
    edits: [["structuredClone(input.layers)", "[...input.layers]"]],
  },
  {
    name: "net-starts-at-zero",
    file: "two-layer-net-tanh-softmax",
    truth: "All weights start at zero, so the hidden layer never learns.",
    edits: [["randn() / Math.sqrt(cols)", "0"]],
  },
  {
    name: "net-queries-not-scaled",
    file: "two-layer-net-tanh-softmax",
    truth: "The queries skip the standardisation that the training rows had.",
    edits: [["forward(scale(q))", "forward(q)"]],
  },
  {
    name: "logsumexp-forgets-shift",
    file: "losses-from-logits",
    truth: "logsumexp does not add back the maximum that it subtracted.",
    edits: [["return top + Math.log(", "return Math.log("]],
  },
  {
    name: "stable-bce-without-abs",
    file: "losses-from-logits",
    truth: "The stable cross-entropy formula lacks its absolute value.",
    edits: [["Math.exp(-Math.abs(v))", "Math.exp(-v)"]],
  },
] satisfies Bug[];
