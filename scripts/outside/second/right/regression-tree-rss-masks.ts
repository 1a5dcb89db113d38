// A regression tree that minimises the residual sum of squares at midpoints.
type Input = { x: number[][]; y: number[]; queries: number[][]; maxDepth?: number };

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

function run({ x, y, queries, maxDepth = Infinity }: Input) {
  const tree = buildTree(x, y, maxDepth);
  return { predictions: queries.map((q) => predictRow(tree, q)) };
}

export default {
  name: "regression-tree-rss-masks",
  version: "1",
  operations: { "tree.regress": { accepts: ["maxDepth"], run } },
};
