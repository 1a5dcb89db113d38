// A linear SVM by Pegasos, with the bias as the weight of a constant feature.
type Input = { x: number[][]; y: number[]; c: number; queries: number[][] };

const STEPS = 200_000;

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += a[j] * b[j];
  return sum;
}

function run({ x, y, c, queries }: Input) {
  const rows = x.map((row) => [...row, 1]);
  const lambda = 1 / (c * rows.length);
  const w = rows[0].map(() => 0);
  let state = 42;
  for (let t = 1; t <= STEPS; t++) {
    state = (state * 16807) % 2147483647;
    const i = Math.floor((state / 2147483647) * rows.length);
    const eta = 1 / (lambda * t);
    const violated = y[i] * dot(w, rows[i]) < 1;
    for (let j = 0; j < w.length; j++) {
      w[j] *= 1 - eta * lambda;
      if (violated) w[j] += eta * y[i] * rows[i][j];
    }
    const shrink = 1 / Math.sqrt(lambda * dot(w, w));
    if (shrink < 1) for (let j = 0; j < w.length; j++) w[j] *= shrink;
  }
  const predictions = queries.map((q) => (dot(w, [...q, 1]) >= 0 ? 1 : -1));
  return { predictions, weights: w.slice(0, -1), bias: w[w.length - 1] };
}

export default {
  name: "svm-pegasos",
  version: "1",
  operations: { "svm.fit": { conventions: { bias: "penalized" }, run } },
};
