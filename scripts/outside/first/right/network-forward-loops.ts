// The forward pass of a dense network, one unit at a time.
type Layer = { weights: number[][]; biases: number[]; activation: string };

function activate(z: number[], name: string): number[] {
  if (name === "sigmoid") return z.map((v) => 1 / (1 + Math.exp(-v)));
  if (name === "tanh") return z.map((v) => Math.tanh(v));
  if (name === "relu") return z.map((v) => Math.max(0, v));
  if (name === "softmax") {
    const top = Math.max(...z);
    const exps = z.map((v) => Math.exp(v - top));
    const total = exps.reduce((a, b) => a + b, 0);
    return exps.map((e) => e / total);
  }
  return z;
}

function run({ layers, x }: { layers: Layer[]; x: number[][] }) {
  const outputs = x.map((row) => {
    let signal = row;
    for (const { weights, biases, activation } of layers) {
      const z: number[] = [];
      for (let j = 0; j < weights.length; j++) {
        let sum = biases[j];
        for (let i = 0; i < signal.length; i++) sum += weights[j][i] * signal[i];
        z.push(sum);
      }
      signal = activate(z, activation);
    }
    return signal;
  });
  return { outputs };
}

export default { name: "network-forward-loops", version: "1", operations: { "network.forward": { run } } };
