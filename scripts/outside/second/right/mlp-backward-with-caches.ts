// Backpropagation through a dense network, a whole batch at a time.
type Layer = { weights: number[][]; biases: number[]; activation: string };
type Input = { layers: Layer[]; x: number[][]; y: number[][]; loss: string };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const transpose = (A: number[][]): number[][] => A[0].map((_, j) => A.map((row) => row[j]));

function matmul(A: number[][], B: number[][]): number[][] {
  return A.map((row) => B[0].map((_, j) => row.reduce((total, v, k) => total + v * B[k][j], 0)));
}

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

function term(loss: string, a: number, t: number): number {
  if (loss === "squared") return (a - t) ** 2;
  const p = Math.min(Math.max(a, 1e-15), 1 - 1e-15);
  return loss === "crossEntropy" ? -t * Math.log(p) : -t * Math.log(p) - (1 - t) * Math.log(1 - p);
}

function run({ layers, x, y, loss }: Input) {
  const m = x.length;
  const L = layers.length;
  const cache = [x];
  for (const [l, { weights, biases, activation }] of layers.entries()) {
    cache.push(cache[l].map((a) => activations[activation](weights.map((w, j) => dot(w, a) + biases[j]))));
  }
  const total = mean(cache[L].map((a, i) => sum(a.map((v, j) => term(loss, v, y[i][j])))));
  let dZ = cache[L].map((a, i) => {
    const diff = a.map((v, j) => v - y[i][j]);
    return loss === "squared"
      ? activationBackward(
          layers[L - 1].activation,
          diff.map((d) => 2 * d),
          a,
        )
      : diff;
  });
  const gradient: { weights: number[][]; biases: number[] }[] = [];
  for (let l = L - 1; l >= 0; l--) {
    const dW = matmul(transpose(dZ), cache[l]).map((row) => row.map((v) => v / m));
    const db = transpose(dZ).map(mean);
    gradient.unshift({ weights: dW, biases: db });
    if (l > 0)
      dZ = matmul(dZ, layers[l].weights).map((dA, i) => activationBackward(layers[l - 1].activation, dA, cache[l][i]));
  }
  return { gradient, total };
}

export default {
  name: "mlp-backward-with-caches",
  version: "1",
  operations: { "network.gradient": { conventions: { reduction: "rowMean" }, run } },
};
