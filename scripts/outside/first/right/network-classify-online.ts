// A classifier with one tanh layer and a softmax output, trained a row at a time on standardised inputs.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; hiddenUnits: number; queries: number[][]; seed?: number };

const EPOCHS = 500;
const RATE = 0.05;

// The last weight of a unit is its bias.
function weigh(unit: number[], input: number[]): number {
  let sum = unit[input.length];
  for (let i = 0; i < input.length; i++) sum += unit[i] * input[i];
  return sum;
}

function nudge(unit: number[], input: number[], delta: number): void {
  for (let i = 0; i < input.length; i++) unit[i] -= RATE * delta * input[i];
  unit[input.length] -= RATE * delta;
}

function run({ x, y, hiddenUnits, queries, seed = 1 }: Input) {
  let state = seed >>> 0;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const classes = [...new Set(y)];
  const means = x[0].map((_, j) => x.reduce((s, row) => s + row[j], 0) / x.length);
  const stds = means.map((m, j) => Math.sqrt(x.reduce((s, row) => s + (row[j] - m) ** 2, 0) / x.length) || 1);
  const scale = (row: number[]): number[] => row.map((v, j) => (v - means[j]) / stds[j]);
  const makeUnit = (inputs: number): number[] => Array.from({ length: inputs + 1 }, () => random() * 2 - 1);
  const hidden = Array.from({ length: hiddenUnits }, () => makeUnit(means.length));
  const output = classes.map(() => makeUnit(hiddenUnits));
  const forward = (row: number[]) => {
    const h = hidden.map((unit) => Math.tanh(weigh(unit, row)));
    const exps = output.map((unit) => Math.exp(weigh(unit, h)));
    const total = exps.reduce((a, b) => a + b, 0);
    return { h, p: exps.map((e) => e / total) };
  };
  const rows = x.map(scale);
  for (let step = 0; step < EPOCHS * rows.length; step++) {
    const r = Math.floor(random() * rows.length);
    const { h, p } = forward(rows[r]);
    const outDelta = p.map((v, k) => v - (classes[k] === y[r] ? 1 : 0));
    const hiddenDelta = h.map((v, j) => (1 - v * v) * outDelta.reduce((s, d, k) => s + d * output[k][j], 0));
    for (let k = 0; k < output.length; k++) nudge(output[k], h, outDelta[k]);
    for (let j = 0; j < hidden.length; j++) nudge(hidden[j], rows[r], hiddenDelta[j]);
  }
  const predictions = queries.map((query) => {
    const { p } = forward(scale(query));
    return classes[p.indexOf(Math.max(...p))];
  });
  return { predictions };
}

export default {
  name: "network-classify-online",
  version: "1",
  operations: { "network.classify": { accepts: ["seed"], run } },
};
