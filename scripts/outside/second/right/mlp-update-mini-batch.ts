// Mini-batch gradient descent for a dense network, backpropagating one example at a time.
type Layer = { weights: number[][]; biases: number[]; activation: string };
type Input = { layers: Layer[]; x: number[][]; y: number[][]; loss: string; learningRate: number; epochs: number };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function softmax(z: number[]): number[] {
  const shift = Math.max(...z);
  const exps = z.map((v) => Math.exp(v - shift));
  const norm = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / norm);
}

const activations: Record<string, (z: number[]) => number[]> = {
  identity: (z) => z,
  sigmoid: (z) => z.map((v) => 1 / (1 + Math.exp(-v))),
  tanh: (z) => z.map(Math.tanh),
  relu: (z) => z.map((v) => Math.max(0, v)),
  softmax,
};

function activationBackward(name: string, dA: number[], a: number[]): number[] {
  if (name === "sigmoid") return dA.map((g, j) => g * a[j] * (1 - a[j]));
  if (name === "tanh") return dA.map((g, j) => g * (1 - a[j] ** 2));
  if (name === "relu") return dA.map((g, j) => (a[j] > 0 ? g : 0));
  if (name === "softmax") return a.map((p, j) => p * (dA[j] - dot(dA, a)));
  return dA;
}

function updateMiniBatch(net: Layer[], batch: number[], { x, y, loss, learningRate }: Input): void {
  const nablaW = net.map((layer) => layer.weights.map((w) => zeros(w.length)));
  const nablaB = net.map((layer) => zeros(layer.biases.length));
  for (const i of batch) {
    const outs = [x[i]];
    for (const [l, { weights, biases, activation }] of net.entries())
      outs.push(activations[activation](weights.map((w, j) => dot(w, outs[l]) + biases[j])));
    let delta = outs[net.length].map((a, j) => a - y[i][j]);
    for (let l = net.length - 1; l >= 0; l--) {
      if (l < net.length - 1 || loss === "squared") delta = activationBackward(net[l].activation, delta, outs[l + 1]);
      for (let j = 0; j < delta.length; j++) {
        nablaB[l][j] += delta[j];
        for (let k = 0; k < outs[l].length; k++) nablaW[l][j][k] += delta[j] * outs[l][k];
      }
      delta = transpose(net[l].weights).map((column) => dot(column, delta));
    }
  }
  const step = learningRate / batch.length;
  for (const [l, layer] of net.entries()) {
    layer.weights = layer.weights.map((w, j) => w.map((v, k) => v - step * nablaW[l][j][k]));
    layer.biases = layer.biases.map((b, j) => b - step * nablaB[l][j]);
  }
}

function run(input: Input & { batchSize?: number; orders?: number[][] }) {
  const net = structuredClone(input.layers);
  const [n, size] = [input.x.length, input.batchSize ?? input.x.length];
  for (let epoch = 0; epoch < input.epochs; epoch++) {
    const order = input.orders?.[epoch] ?? arange(n);
    for (let start = 0; start < n; start += size) updateMiniBatch(net, order.slice(start, start + size), input);
  }
  return { layers: net.map(({ weights, biases }) => ({ weights, biases })) };
}

export default {
  name: "mlp-update-mini-batch",
  version: "1",
  operations: {
    "network.train": {
      accepts: ["batchSize", "orders"],
      conventions: { reduction: "rowMean", squaredFactor: 0.5 },
      run,
    },
  },
};
