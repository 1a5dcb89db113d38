// Bagged regression trees, whose predictions are averaged.
type Example = { row: number[]; target: number };
type Model = (row: number[]) => number;
interface Input {
  x: number[][];
  y: number[];
  queries: number[][];
  trees: number;
  maxDepth?: number;
  maxSamples?: number;
}

const average = (data: Example[]): number => data.reduce((s, e) => s + e.target, 0) / data.length;

function sse(data: Example[]): number {
  const mean = average(data);
  return data.reduce((s, e) => s + (e.target - mean) ** 2, 0);
}

function fit(data: Example[], levels: number): Model {
  const value = average(data);
  if (levels <= 0 || data.every((e) => e.target === data[0].target)) return () => value;
  let best = { cost: Infinity, f: -1, cut: 0, left: data, right: data };
  for (let f = 0; f < data[0].row.length; f++) {
    const sorted = data.toSorted((a, b) => a.row[f] - b.row[f]);
    for (let i = 1; i < sorted.length; i++) {
      if (sorted[i - 1].row[f] === sorted[i].row[f]) continue;
      const left = sorted.slice(0, i);
      const right = sorted.slice(i);
      const cost = sse(left) + sse(right);
      if (cost < best.cost) best = { cost, f, cut: (sorted[i - 1].row[f] + sorted[i].row[f]) / 2, left, right };
    }
  }
  if (best.f < 0) return () => value;
  const low = fit(best.left, levels - 1);
  const high = fit(best.right, levels - 1);
  return (row) => (row[best.f] < best.cut ? low(row) : high(row));
}

function run({ x, y, queries, trees, maxDepth = Infinity, maxSamples = 1 }: Input) {
  const size = Math.max(1, Math.round(maxSamples * x.length));
  const samples: number[][] = [];
  const members: number[][] = [];
  for (let t = 0; t < trees; t++) {
    const sample = Array.from({ length: size }, () => Math.floor(Math.random() * x.length));
    const data = sample.map((i) => ({ row: x[i], target: y[i] }));
    samples.push(sample);
    members.push(queries.map(fit(data, maxDepth)));
  }
  const predictions = queries.map((_, q) => members.reduce((s, member) => s + member[q], 0) / trees);
  return { predictions, members, samples };
}

export default {
  name: "forest-regress-bagging",
  version: "1",
  operations: { "forest.regress": { accepts: ["maxDepth", "maxSamples"], run } },
};
