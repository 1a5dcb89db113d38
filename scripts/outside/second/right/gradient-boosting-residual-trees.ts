// Gradient boosting for squared error: each tree is fitted to the residuals.
type Input = {
  x: number[][];
  y: number[];
  queries: number[][];
  rounds: number;
  learningRate: number;
  maxDepth: number;
};

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

type Tree = number | { feature: number; threshold: number; left: Tree; right: Tree };

function rss(values: number[]): number {
  const centre = mean(values);
  return values.reduce((total, v) => total + (v - centre) ** 2, 0);
}

function buildTree(X: number[][], y: number[], depth: number): Tree {
  if (depth === 0 || y.every((v) => v === y[0])) return mean(y);
  let best = { feature: -1, threshold: 0, cost: Infinity };
  for (let feature = 0; feature < X[0].length; feature++) {
    const unique = [...new Set(X.map((row) => row[feature]))].sort((a, b) => a - b);
    for (let t = 1; t < unique.length; t++) {
      const threshold = (unique[t - 1] + unique[t]) / 2;
      const yLeft = y.filter((_, i) => X[i][feature] <= threshold);
      const yRight = y.filter((_, i) => X[i][feature] > threshold);
      const cost = rss(yLeft) + rss(yRight);
      if (cost < best.cost) best = { feature, threshold, cost };
    }
  }
  if (best.feature < 0) return mean(y);
  const mask = X.map((row) => row[best.feature] <= best.threshold);
  const branch = (side: boolean): Tree =>
    buildTree(
      X.filter((_, i) => mask[i] === side),
      y.filter((_, i) => mask[i] === side),
      depth - 1,
    );
  return { feature: best.feature, threshold: best.threshold, left: branch(true), right: branch(false) };
}

function predictRow(tree: Tree, row: number[]): number {
  if (typeof tree === "number") return tree;
  return predictRow(row[tree.feature] <= tree.threshold ? tree.left : tree.right, row);
}

function run({ x, y, queries, rounds, learningRate, maxDepth }: Input) {
  const f0 = mean(y);
  const trees: Tree[] = [];
  let Fm = y.map(() => f0);
  for (let m = 0; m < rounds; m++) {
    const residuals = y.map((v, i) => v - Fm[i]);
    const tree = buildTree(x, residuals, maxDepth);
    Fm = Fm.map((f, i) => f + learningRate * predictRow(tree, x[i]));
    trees.push(tree);
  }
  return { predictions: queries.map((q) => trees.reduce<number>((f, t) => f + learningRate * predictRow(t, q), f0)) };
}

export default { name: "gradient-boosting-residual-trees", version: "1", operations: { "boosting.regress": { run } } };
