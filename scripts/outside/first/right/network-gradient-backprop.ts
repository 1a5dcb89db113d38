// Backpropagation through dense layers, averaged over the rows.
type Layer = { weights: number[][]; biases: number[]; activation: string };
type Input = { layers: Layer[]; x: number[][]; y: number[][]; loss: string };

const dot = (a: number[], b: number[]): number => a.reduce((s, v, i) => s + v * b[i], 0);

function activate(z: number[], name: string): number[] {
  if (name === "sigmoid") return z.map((v) => 1 / (1 + Math.exp(-v)));
  if (name === "tanh") return z.map(Math.tanh);
  if (name === "relu") return z.map((v) => Math.max(v, 0));
  if (name === "identity") return z;
  const exps = z.map((v) => Math.exp(v - Math.max(...z)));
  const total = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / total);
}

// Turns a gradient with respect to the activations a into one with respect to their inputs.
function through(grad: number[], a: number[], name: string): number[] {
  if (name === "sigmoid") return grad.map((g, j) => g * a[j] * (1 - a[j]));
  if (name === "tanh") return grad.map((g, j) => g * (1 - a[j] ** 2));
  if (name === "relu") return grad.map((g, j) => (a[j] > 0 ? g : 0));
  if (name === "softmax") return grad.map((g, j) => a[j] * (g - dot(grad, a)));
  return grad;
}

function run({ layers, x, y, loss }: Input) {
  const gradient = layers.map((layer) => ({
    weights: layer.weights.map((row) => row.map(() => 0)),
    biases: layer.biases.map(() => 0),
  }));
  const last = layers.length - 1;
  for (let r = 0; r < x.length; r++) {
    const acts = [x[r]];
    for (const [l, layer] of layers.entries()) {
      const z = layer.weights.map((w, j) => dot(w, acts[l]) + layer.biases[j]);
      acts.push(activate(z, layer.activation));
    }
    let delta = acts[last + 1].map((a, j) => a - y[r][j]);
    if (loss === "squared") delta = through(delta, acts[last + 1], layers[last].activation);
    for (let l = last; l >= 0; l--) {
      for (let j = 0; j < delta.length; j++) {
        gradient[l].biases[j] += delta[j] / x.length;
        for (let i = 0; i < acts[l].length; i++) gradient[l].weights[j][i] += (delta[j] * acts[l][i]) / x.length;
      }
      if (l === 0) break;
      const back = acts[l].map((_, i) => delta.reduce((s, d, j) => s + d * layers[l].weights[j][i], 0));
      delta = through(back, acts[l], layers[l - 1].activation);
    }
  }
  return { gradient };
}

export default {
  name: "network-gradient-backprop",
  version: "1",
  operations: { "network.gradient": { conventions: { reduction: "rowMean", squaredFactor: 0.5 }, run } },
};
