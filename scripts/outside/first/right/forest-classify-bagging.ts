// Bagged Gini trees with a majority vote.
type Label = string | number;
type Model = (row: number[]) => Label;
interface Input {
  x: number[][];
  y: Label[];
  queries: number[][];
  trees: number;
  maxDepth?: number;
  bootstrap?: boolean;
  seed?: number;
}

const groups = (labels: Label[]): Label[][] => [...Map.groupBy(labels, (label) => label).values()];
const majority = (labels: Label[]): Label => groups(labels).reduce((a, b) => (b.length > a.length ? b : a))[0];
const gini = (labels: Label[]): number => groups(labels).reduce((s, g) => s - (g.length / labels.length) ** 2, 1);

function grow(x: number[][], y: Label[], ids: number[], levels: number): Model {
  const labels = ids.map((i) => y[i]);
  const label = majority(labels);
  if (levels === 0 || new Set(labels).size === 1) return () => label;
  let best = { cost: Infinity, f: -1, cut: 0, left: ids, right: ids };
  for (let f = 0; f < x[0].length; f++) {
    for (const cut of new Set(ids.map((i) => x[i][f]))) {
      const left = ids.filter((i) => x[i][f] <= cut);
      const right = ids.filter((i) => x[i][f] > cut);
      if (right.length === 0) continue;
      const cost = left.length * gini(left.map((i) => y[i])) + right.length * gini(right.map((i) => y[i]));
      if (cost < best.cost) best = { cost, f, cut, left, right };
    }
  }
  if (best.f < 0) return () => label;
  const low = grow(x, y, best.left, levels - 1);
  const high = grow(x, y, best.right, levels - 1);
  return (row) => (row[best.f] <= best.cut ? low(row) : high(row));
}

function run({ x, y, queries, trees, maxDepth = Infinity, bootstrap = true, seed = 42 }: Input) {
  let state = seed >>> 0;
  const draw = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * x.length);
  };
  const forest: Model[] = [];
  for (let t = 0; t < trees; t++) {
    const sample = x.map((_, i) => (bootstrap ? draw() : i));
    forest.push(grow(x, y, sample, maxDepth));
  }
  return { predictions: queries.map((query) => majority(forest.map((tree) => tree(query)))) };
}

export default {
  name: "forest-classify-bagging",
  version: "1",
  operations: { "forest.classify": { accepts: ["maxDepth", "bootstrap", "seed"], run } },
};
