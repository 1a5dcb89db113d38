// Mini-batch gradient descent for a dense network.
type Layer = { weights: number[][]; biases: number[]; activation: string };
interface Input {
  layers: Layer[];
  x: number[][];
  y: number[][];
  loss: string;
  learningRate: number;
  epochs: number;
  batchSize?: number;
  orders?: number[][];
}

const dot = (a: number[], b: number[]): number => a.reduce((s, v, i) => s + v * b[i], 0);

function forward({ weights, biases, activation }: Layer, input: number[]): number[] {
  const z = weights.map((w, j) => dot(w, input) + biases[j]);
  if (activation === "sigmoid") return z.map((v) => 1 / (1 + Math.exp(-v)));
  if (activation === "tanh") return z.map(Math.tanh);
  if (activation === "relu") return z.map((v) => Math.max(v, 0));
  if (activation === "identity") return z;
  const exps = z.map((v) => Math.exp(v - Math.max(...z)));
  const total = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / total);
}

function backward({ activation }: Layer, a: number[], grad: number[]): number[] {
  return grad.map((g, j) => {
    if (activation === "sigmoid") return g * a[j] * (1 - a[j]);
    if (activation === "tanh") return g * (1 - a[j] * a[j]);
    if (activation === "relu") return a[j] > 0 ? g : 0;
    return activation === "softmax" ? a[j] * (g - dot(grad, a)) : g;
  });
}

function run({ layers, x, y, loss, learningRate, epochs, batchSize = x.length, orders }: Input) {
  let net = layers;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = orders ? orders[epoch] : [...x.keys()];
    for (let start = 0; start < order.length; start += batchSize) {
      const batch = order.slice(start, start + batchSize);
      const step = learningRate / batch.length;
      const next = structuredClone(net);
      for (const r of batch) {
        const acts = [x[r]];
        for (const layer of net) acts.push(forward(layer, acts[acts.length - 1]));
        let grad = acts[net.length].map((a, j) => (loss === "squared" ? 2 : 1) * (a - y[r][j]));
        for (let l = net.length - 1; l >= 0; l--) {
          const fused = l === net.length - 1 && loss !== "squared";
          const delta = fused ? grad : backward(net[l], acts[l + 1], grad);
          for (let j = 0; j < delta.length; j++) {
            next[l].biases[j] -= step * delta[j];
            for (let i = 0; i < acts[l].length; i++) next[l].weights[j][i] -= step * delta[j] * acts[l][i];
          }
          grad = acts[l].map((_, i) => delta.reduce((s, d, j) => s + d * net[l].weights[j][i], 0));
        }
      }
      net = next;
    }
  }
  return { layers: net.map(({ weights, biases }) => ({ weights, biases })) };
}

export default {
  name: "network-train-minibatch",
  version: "1",
  operations: { "network.train": { accepts: ["batchSize", "orders"], conventions: { reduction: "rowMean" }, run } },
};
