// A CART classifier that sweeps each sorted feature with running class counts.
type Input = { x: number[][]; y: number[]; queries: number[][]; maxDepth?: number };
type Sample = { row: number[]; label: number };
type TreeNode = { predicted: number; split?: { idx: number; thr: number; left: TreeNode; right: TreeNode } };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const argmax = (values: number[]): number => values.indexOf(Math.max(...values));

const gini = (counts: number[], n: number): number => 1 - sum(counts.map((c) => (c / n) ** 2));

function bestSplit(data: Sample[], parent: number[]): { idx: number; thr: number } | null {
  const m = data.length;
  let bestGini = Infinity;
  let best = null;
  for (let idx = 0; idx < data[0].row.length; idx++) {
    const sorted = data.toSorted((a, b) => a.row[idx] - b.row[idx]);
    const numLeft = zeros(parent.length);
    const numRight = [...parent];
    for (let i = 1; i < m; i++) {
      numLeft[sorted[i - 1].label] += 1;
      numRight[sorted[i - 1].label] -= 1;
      if (sorted[i].row[idx] === sorted[i - 1].row[idx]) continue;
      const score = (i * gini(numLeft, i) + (m - i) * gini(numRight, m - i)) / m;
      if (score < bestGini) {
        bestGini = score;
        best = { idx, thr: (sorted[i].row[idx] + sorted[i - 1].row[idx]) / 2 };
      }
    }
  }
  return best;
}

function growTree(data: Sample[], nClasses: number, depthLeft: number): TreeNode {
  const counts = zeros(nClasses);
  for (const { label } of data) counts[label] += 1;
  const predicted = argmax(counts);
  const best = depthLeft > 0 && counts[predicted] < data.length ? bestSplit(data, counts) : null;
  if (best === null) return { predicted };
  const left = growTree(
    data.filter((s) => s.row[best.idx] < best.thr),
    nClasses,
    depthLeft - 1,
  );
  const right = growTree(
    data.filter((s) => s.row[best.idx] >= best.thr),
    nClasses,
    depthLeft - 1,
  );
  return { predicted, split: { ...best, left, right } };
}

function run({ x, y, queries, maxDepth = Infinity }: Input) {
  const tree = growTree(
    x.map((row, i) => ({ row, label: y[i] })),
    Math.max(...y) + 1,
    maxDepth,
  );
  const predictions = queries.map((q) => {
    let node = tree;
    while (node.split) node = q[node.split.idx] < node.split.thr ? node.split.left : node.split.right;
    return node.predicted;
  });
  return { predictions };
}

export default {
  name: "tree-cart-running-counts",
  version: "1",
  operations: { "tree.classify": { accepts: ["maxDepth"], labels: "indices", run } },
};
