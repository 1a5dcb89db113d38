// Gradient boosting for squared error: each small tree is fitted to the residuals.
type Model = (row: number[]) => number;
interface Input {
  x: number[][];
  y: number[];
  queries: number[][];
  rounds: number;
  learningRate: number;
  maxDepth: number;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function spread(values: number[]): number {
  const center = mean(values);
  return values.reduce((s, v) => s + (v - center) ** 2, 0);
}

function fitTree(x: number[][], targets: number[], ids: number[], levels: number): Model {
  const pick = (part: number[]): number[] => part.map((i) => targets[i]);
  const value = mean(pick(ids));
  if (levels === 0) return () => value;
  let best = { cost: Infinity, f: -1, cut: 0, left: ids, right: ids };
  for (let f = 0; f < x[0].length; f++) {
    const values = [...new Set(ids.map((i) => x[i][f]))].sort((a, b) => a - b);
    for (let v = 0; v + 1 < values.length; v++) {
      const cut = (values[v] + values[v + 1]) / 2;
      const left = ids.filter((i) => x[i][f] <= cut);
      const right = ids.filter((i) => x[i][f] > cut);
      const cost = spread(pick(left)) + spread(pick(right));
      if (cost < best.cost) best = { cost, f, cut, left, right };
    }
  }
  if (best.f < 0) return () => value;
  const low = fitTree(x, targets, best.left, levels - 1);
  const high = fitTree(x, targets, best.right, levels - 1);
  return (row) => (row[best.f] <= best.cut ? low(row) : high(row));
}

function run({ x, y, queries, rounds, learningRate, maxDepth }: Input) {
  const start = mean(y);
  const fitted = y.map(() => start);
  const trees: Model[] = [];
  for (let round = 0; round < rounds; round++) {
    const residuals = y.map((target, i) => target - fitted[i]);
    const tree = fitTree(x, residuals, [...x.keys()], maxDepth);
    for (let i = 0; i < x.length; i++) fitted[i] += learningRate * tree(x[i]);
    trees.push(tree);
  }
  return { predictions: queries.map((q) => trees.reduce((s, tree) => s + learningRate * tree(q), start)) };
}

export default { name: "boosting-residual-trees", version: "1", operations: { "boosting.regress": { run } } };
