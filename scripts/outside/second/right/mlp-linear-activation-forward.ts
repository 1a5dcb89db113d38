// The forward pass of a dense network, one linear step and one activation a layer.
type Layer = { weights: number[][]; biases: number[]; activation: string };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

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

function linearActivationForward(A: number[][], layer: Layer): number[][] {
  const Z = A.map((a) => layer.weights.map((w, j) => dot(w, a) + layer.biases[j]));
  return Z.map(activations[layer.activation]);
}

function run({ layers, x }: { layers: Layer[]; x: number[][] }) {
  let A = x;
  for (const layer of layers) A = linearActivationForward(A, layer);
  const parameters = sum(layers.map((layer) => layer.weights.flat().length + layer.biases.length));
  return { outputs: A, parameters };
}

export default { name: "mlp-linear-activation-forward", version: "1", operations: { "network.forward": { run } } };
