// A CART classification tree, with Gini impurity and thresholds midway between values.
type Label = string | number;
type Row = { features: number[]; label: Label };
type Tree = { label: Label } | { feature: number; threshold: number; left: Tree; right: Tree };
type Input = { x: number[][]; y: Label[]; queries: number[][]; maxDepth?: number };

const byLabel = (rows: Row[]): Row[][] => [...Map.groupBy(rows, (row) => row.label).values()];
const gini = (rows: Row[]): number => 1 - byLabel(rows).reduce((s, g) => s + (g.length / rows.length) ** 2, 0);

function grow(rows: Row[], depth: number, maxDepth: number): Tree {
  const groups = byLabel(rows).sort((a, b) => b.length - a.length);
  const leaf = { label: groups[0][0].label };
  if (groups.length === 1 || depth >= maxDepth) return leaf;
  let best: { feature: number; threshold: number; left: Row[]; right: Row[] } | undefined;
  let lowest = Infinity;
  for (let feature = 0; feature < rows[0].features.length; feature++) {
    const values = [...new Set(rows.map((row) => row.features[feature]))].sort((a, b) => a - b);
    for (let i = 1; i < values.length; i++) {
      const threshold = (values[i - 1] + values[i]) / 2;
      const left = rows.filter((row) => row.features[feature] <= threshold);
      const right = rows.filter((row) => row.features[feature] > threshold);
      if (left.length === 0 || right.length === 0) continue;
      const impurity = (left.length * gini(left) + right.length * gini(right)) / rows.length;
      if (impurity < lowest) {
        lowest = impurity;
        best = { feature, threshold, left, right };
      }
    }
  }
  if (!best) return leaf;
  return { ...best, left: grow(best.left, depth + 1, maxDepth), right: grow(best.right, depth + 1, maxDepth) };
}

function predict(tree: Tree, query: number[]): Label {
  if ("label" in tree) return tree.label;
  return predict(query[tree.feature] <= tree.threshold ? tree.left : tree.right, query);
}

function run({ x, y, queries, maxDepth = Infinity }: Input) {
  const rows = x.map((features, i) => ({ features, label: y[i] }));
  const tree = grow(rows, 0, maxDepth);
  return { predictions: queries.map((query) => predict(tree, query)) };
}

export default {
  name: "tree-gini-midpoints",
  version: "1",
  operations: { "tree.classify": { accepts: ["maxDepth"], run } },
};
