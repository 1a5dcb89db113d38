// A decision tree grown by information gain, with thresholds at the data's own values.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; queries: number[][]; maxDepth?: number; criterion?: string };
type TreeNode = { value: Label } | { feature: number; threshold: number; left: TreeNode; right: TreeNode };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

function mostCommon(labels: Label[]): Label {
  const counter = new Map<Label, number>();
  for (const label of labels) counter.set(label, (counter.get(label) ?? 0) + 1);
  return [...counter].sort((a, b) => b[1] - a[1])[0][0];
}

const proportions = (y: Label[]): number[] => [...new Set(y)].map((c) => y.filter((v) => v === c).length / y.length);
const gini = (y: Label[]): number => 1 - sum(proportions(y).map((p) => p * p));
const entropy = (y: Label[]): number => -sum(proportions(y).map((p) => p * Math.log2(p)));

function traverse(row: number[], node: TreeNode): Label {
  if ("value" in node) return node.value;
  return traverse(row, row[node.feature] <= node.threshold ? node.left : node.right);
}

function run({ x, y, queries, maxDepth = 100, criterion = "gini" }: Input) {
  const impurity = criterion === "entropy" ? entropy : gini;
  const take = (idxs: number[]): Label[] => idxs.map((i) => y[i]);

  function grow(idxs: number[], depth: number): TreeNode {
    const labels = take(idxs);
    if (depth >= maxDepth || new Set(labels).size === 1) return { value: mostCommon(labels) };
    let bestGain = -1;
    let best: { feature: number; threshold: number; left: number[]; right: number[] } | undefined;
    for (let feature = 0; feature < x[0].length; feature++) {
      for (const threshold of new Set(idxs.map((i) => x[i][feature]))) {
        const left = idxs.filter((i) => x[i][feature] <= threshold);
        const right = idxs.filter((i) => x[i][feature] > threshold);
        if (left.length === 0 || right.length === 0) continue;
        const child = (left.length * impurity(take(left)) + right.length * impurity(take(right))) / idxs.length;
        const gain = impurity(labels) - child;
        if (gain > bestGain) {
          bestGain = gain;
          best = { feature, threshold, left, right };
        }
      }
    }
    if (!best) return { value: mostCommon(labels) };
    return { ...best, left: grow(best.left, depth + 1), right: grow(best.right, depth + 1) };
  }

  const root = grow(arange(x.length), 0);
  return { predictions: queries.map((q) => traverse(q, root)) };
}

export default {
  name: "tree-information-gain",
  version: "1",
  operations: { "tree.classify": { accepts: ["maxDepth", "criterion"], run } },
};
